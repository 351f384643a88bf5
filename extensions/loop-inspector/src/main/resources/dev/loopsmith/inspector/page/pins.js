// A plot against ticks for each pinned number.
import { byId, chartIn, count, element, setText, themed } from './view.js';

const MOST_PINS = 8;
const MOST_POINTS = 3600;

/** By path. */
const pins = new Map();

let changed = () => {};

export const onChange = listener => (changed = listener);

export const has = path => pins.has(path);

export const wanted = () => Object.fromEntries([...pins].map(([path, pin]) => [path, pin.nextSerial]));

export function clear() {
  [...pins.keys()].forEach(toggle);
}

export function toggle(path) {
  const old = pins.get(path);
  if (old) {
    old.chart.destroy();
    old.box.remove();
    pins.delete(path);
  } else {
    if (pins.size === MOST_PINS) toggle(pins.keys().next().value);
    pins.set(path, makePin(path));
  }
  byId('no-pins').hidden = pins.size > 0;
  changed();
}

function makePin(path) {
  const unpin = element('button', 'link', 'Unpin');
  unpin.ariaLabel = `Unpin ${path}`;
  unpin.onclick = () => toggle(path);
  const output = element('output');
  output.ariaLive = 'off';
  const holder = element('div', 'chart');
  const box = element('div', 'pin', element('div', 'bar', element('code', 'grow', path), output, unpin), holder);
  byId('pins').append(box);
  const pin = { box, output, nextSerial: 0, ticks: [], values: [], present: null };
  pin.chart = chartIn(holder, 110, {
    series: [{}, {
      stroke: themed('--accent'),
      width: 1.5,
      gaps: (chart, series, first, last, ofNulls) => gapsIn(chart, ofNulls),
      points: { show: false, size: 4, fill: themed('--accent'), filter: chart => loneIn(chart.data[0]) },
    }],
    // The same for all, so that they line up.
    scales: { x: { time: false, range: sharedRange } },
    hooks: { setCursor: [() => showValue(pin)], draw: [() => markPresent(pin)] },
  }, value => String(Number(value.toPrecision(5))));
  return pin;
}

/** A line over ticks that were not read would hide what happened in them. */
function gapsIn(chart, ofNulls) {
  const [ticks] = chart.data;
  const place = tick => chart.valToPos(tick, 'x', true);
  const unread = ticks.flatMap((tick, index) => (ticks[index + 1] > tick + 1 ? [[place(tick), place(ticks[index + 1])]] : []));
  return [...ofNulls, ...unread].sort((one, other) => one[0] - other[0]);
}

const loneIn = ticks => [...ticks.keys()].filter(index => ticks[index - 1] !== ticks[index] - 1 && ticks[index + 1] !== ticks[index] + 1);

function sharedRange() {
  const ends = [...pins.values()].flatMap(({ ticks }) => (ticks.length > 0 ? [ticks[0], ticks.at(-1)] : []));
  return ends.length > 0 ? [Math.min(...ends), Math.max(Math.min(...ends) + 1, ...ends)] : [0, 1];
}

export function show(status) {
  for (const [path, samples] of Object.entries(status.pins)) {
    const pin = pins.get(path);
    if (!pin || samples.length === 0) continue;
    samples.forEach(sample => take(pin, sample));
    for (const list of [pin.ticks, pin.values]) list.splice(0, list.length - MOST_POINTS);
  }
  for (const pin of pins.values()) {
    pin.chart.setData([pin.ticks, pin.values]);
    showValue(pin);
  }
}

/** A tick that was played replaces all that came after it. One that was scrubbed to only adds a point. */
function take(pin, [serial, tick, wasPlayed, value]) {
  const place = pin.ticks.findLastIndex(each => each < tick) + 1;
  const replaced = wasPlayed ? Infinity : Number(pin.ticks[place] === tick);
  pin.ticks.splice(place, replaced, tick);
  pin.values.splice(place, replaced, value);
  pin.nextSerial = serial + 1;
  pin.present = tick;
}

function showValue(pin) {
  const place = pin.chart?.cursor.idx ?? pin.ticks.indexOf(pin.present);
  if (place in pin.ticks) {
    const value = pin.values[place];
    const shown = value === null ? 'No finite number' : Number.isSafeInteger(value) ? value : Number(value.toPrecision(7));
    setText(pin.output, `${shown} before tick ${count(pin.ticks[place])}`);
  }
}

function markPresent({ chart, present, ticks }) {
  if (chart && present < ticks.at(-1)) {
    chart.ctx.fillStyle = themed('--changed-mark')();
    chart.ctx.fillRect(chart.valToPos(present, 'x', true) - 1, chart.bbox.top, 2, chart.bbox.height);
  }
}
