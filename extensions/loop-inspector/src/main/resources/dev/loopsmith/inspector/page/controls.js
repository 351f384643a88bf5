// Pause, step, speed, the wait strategy and the time bar.
import { byId, count, setText } from './view.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16, Infinity];

/** Answers that were on their way may not yet show a command, so the user's choice stands for this long. */
const SETTLING_MILLIS = 600;

const scrub = byId('scrub');
let send;
let strategies = [];
let isPaused = false;
let isDragging = false;
let touchedAt = -Infinity;
let nextTick = null;
let isSeeking = false;

export function start(sendCommand) {
  // One at a time, so that they arrive in the order of the keys.
  let queue = Promise.resolve();
  send = (command, value) => (queue = queue.then(() => sendCommand(command, value)));
  byId('pause').onclick = () => {
    isPaused = !isPaused;
    touchedAt = -Infinity;
    send(isPaused ? 'pause' : 'resume');
  };
  byId('step').onclick = () => {
    isPaused = true;
    touchedAt = -Infinity;
    send('step');
  };
  byId('back').onclick = () => {
    scrub.stepDown();
    seek();
  };
  for (const name of ['speed', 'wait']) {
    byId(name).onchange = () => {
      touchedAt = performance.now();
      send(name, byId(name).value);
    };
  }
  scrub.oninput = seek;
  scrub.onpointerdown = () => (isDragging = true);
  onpointerup = onpointercancel = () => (isDragging = false);
}

/** Of the ticks that a drag passes while one seek is on its way, only the last is sent. */
async function seek() {
  isPaused = true;
  nextTick = scrub.valueAsNumber;
  if (isSeeking) return;
  isSeeking = true;
  while (nextTick !== null) {
    const tick = nextTick;
    nextTick = null;
    await send('seek', tick);
  }
  isSeeking = false;
  touchedAt = performance.now();
}

export function setUp(setup) {
  strategies = setup.waitStrategies;
  byId('controls').disabled = scrub.disabled = false;
  byId('back').disabled = byId('timeline').hidden = !setup.canSeek;
  byId('no-history').hidden = setup.canSeek || isShared(setup);
  byId('shared-history').hidden = !isShared(setup);
}

const isShared = setup => setup.hasRollback && !setup.isReplaying;

export function disable() {
  byId('controls').disabled = scrub.disabled = true;
}

export function show(status, setup) {
  isPaused = status.state === 'PAUSED';
  setText(byId('pause'), isPaused ? 'Play' : 'Pause');
  setText(byId('tick'), count(status.tick));
  if (isDragging || isSeeking || performance.now() - touchedAt < SETTLING_MILLIS) return;
  offer(byId('speed'), SPEEDS, Number(status.speed), speed => (speed === Infinity ? 'Unlimited' : `${speed}×`));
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
