// Pause, step, speed, the wait strategy and the time bar.
import { byId, count, setText } from './view.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16, Infinity];

/** Answers that were on their way may not yet show a command, so the user's choice stands for this long. */
const SETTLING_MILLIS = 200;

const MOST_WAITING = 8;

const scrub = byId('scrub');
let sendNow;
let strategies = [];
let isPaused = false;
let isDragging = false;
let touchedAt = -Infinity;

/** The commands that are yet to be answered. They go one at a time, in the order of the keys. */
const waiting = [];

export function start(sendCommand) {
  sendNow = sendCommand;
  for (const name of ['pause', 'step', 'back']) {
    byId(name).onclick = event => {
      // A key that is held repeats faster than frames come.
      if (waiting.length >= MOST_WAITING && name !== 'pause') return;
      isPaused = name !== 'pause' || !isPaused;
      send(isPaused ? name : 'resume');
      // After the mouse, Space should pause or play, and not press this button again.
      if (event.detail > 0) byId(name).blur();
    };
  }
  for (const name of ['speed', 'wait']) {
    byId(name).onchange = () => send(name, byId(name).value);
  }
  scrub.oninput = seek;
  scrub.onpointerdown = () => (isDragging = true);
  onpointerup = onpointercancel = () => (isDragging = false);
}

async function send(command, value) {
  if (waiting.push({ command, value }) > 1) return;
  while (waiting.length > 0) {
    await sendNow(waiting[0].command, waiting[0].value);
    waiting.shift();
  }
  touchedAt = performance.now();
}

/** Of the ticks that a drag passes while one seek is on its way, only the last is sent. */
function seek() {
  isPaused = true;
  if (waiting.length > 1 && waiting.at(-1).command === 'seek') waiting.pop();
  send('seek', scrub.valueAsNumber);
}

export function setUp(setup) {
  strategies = setup.waitStrategies;
  byId('controls').disabled = scrub.disabled = false;
  byId('back').disabled = byId('timeline').hidden = !setup.canSeek;
  byId('speed').disabled = isShared(setup);
  byId('no-history').hidden = setup.canSeek || isShared(setup);
  byId('shared-history').hidden = !isShared(setup);
}

const isShared = setup => setup.hasRollback && !setup.isReplaying;

/** What has not been sent was meant for the last loop. */
export function clear() {
  waiting.splice(1);
}

export function disable() {
  byId('controls').disabled = scrub.disabled = true;
}

export function show(status, setup) {
  if (waiting.length === 0) isPaused = status.state === 'PAUSED';
  setText(byId('pause'), isPaused ? 'Play' : 'Pause');
  setText(byId('tick'), count(status.tick));
  if (isDragging || waiting.length > 0 || performance.now() - touchedAt < SETTLING_MILLIS) return;
  offer(byId('speed'), SPEEDS, Number(status.speed), speed => (speed === Infinity ? 'Unlimited' : `${Number(speed.toPrecision(3))}×`));
  offer(byId('wait'), strategies, status.waitStrategy, name => name);
  if (setup.canSeek) {
    scrub.min = status.earliest;
    scrub.max = status.latest;
    scrub.value = status.tick;
    setText(byId('earliest'), count(status.earliest));
    setText(byId('latest'), count(status.latest));
  }
}

/** The game may have set a value that is not on offer. An open list is left alone if nothing is new. */
function offer(select, usual, current, labelOf) {
  const values = usual.includes(current) ? usual : [...usual, current];
  const key = JSON.stringify([values, String(current)]);
  if (select.dataset.key !== key || select.value !== String(current)) {
    select.dataset.key = key;
    select.replaceChildren(...values.map(value => new Option(labelOf(value), value, false, value === current)));
  }
}
