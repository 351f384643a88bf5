// The chart of frames, stacked by hook, and the table that is its legend.
import { CAUSES } from './rates.js';
import { byId, chartIn, count, fillTable, setText, themed, time } from './view.js';

const MOST_FRAMES = 300;
const COLOURS = ['#3d8bfd', '#f29e2e', '#2fb98a', '#b07aef', '#e9c940', '#35b8d6', '#ee7fb4', '#8fb339', '#b5835a', '#7c86e8'];
const OUTSIDE_HOOKS_AND_INSPECTOR = ['#8a94a3', '#a8527a'];

// The columns of a row, as in FrameLog.java.
const NUMBER = 0;
const FRAME_TIME = 1;
const OVERRUN = 2;
const TICK = 3;
const FIRST_PART = 4;

const holder = byId('chart');
let chart = null;
let parts = [];

/** The places of the parts that have taken any time: the hooks in the order in which they first did, then the rest. */
let shown = [];

let rows = [];
let drawn = [];
let overruns = [];

/** A pause holds the chart, so that it keeps the spike that the user has paused for. */
let hasRun = false;
let isHeld = false;

byId('show-frame-time').onchange = () => draw(isHeld ? drawn : rows);
holder.onblur = () => chart?.setCursor({ left: -10, top: -10 });
holder.onkeydown = event => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const row = drawn[(chart?.cursor.idx ?? drawn.length) + step];
  if (row) {
    event.preventDefault();
    chart.setCursor({ left: chart.valToPos(row[NUMBER], 'x'), top: 1 });
  }
};

export function clear() {
  chart?.destroy();
  chart = null;
  rows = drawn = parts = shown = [];
  hasRun = isHeld = false;
  fillTable(byId('parts'), []);
}

export function setUp({ timesFrames }) {
  byId('no-metrics').hidden = timesFrames;
  for (const id of ['timed', 'frame-time-switch']) byId(id).hidden = !timesFrames;
}

/** The last frame is asked for again, since it may have been marked as an overrun since. */
export const firstWanted = () => rows.at(-1)?.[NUMBER] ?? 0;

export function show(status) {
  const fresh = status.frames.rows;
  if (fresh.length === 0) return;
  // After a gap the older frames would be squeezed into a corner.
  const follows = fresh[0][NUMBER] === firstWanted();
  rows = [...(follows ? rows.slice(0, -1) : []), ...fresh].slice(-MOST_FRAMES);
  parts = status.frames.parts;
  overruns = status.overruns;
  const isPaused = status.state === 'PAUSED';
  if (isHeld && isPaused) return;
  hasRun ||= !isPaused;
  isHeld = hasRun && isPaused;
  const added = [...parts.keys()].filter(part => !shown.includes(part) && fresh.some(row => row[FIRST_PART + part] > 0));
  if (added.length > 0 || !chart) {
    shown = [...shown, ...added].sort((one, other) => Math.max(one, parts.length - 3) - Math.max(other, parts.length - 3));
    chart?.destroy();
    chart = makeChart();
  }
  // It stands still under the pointer, so that a spike can be looked at.
  if (chart.cursor.idx == null) draw(rows);
}

const colourOf = part =>
  OUTSIDE_HOOKS_AND_INSPECTOR[part - (parts.length - 2)] ?? COLOURS[shown.filter(each => each < parts.length - 2).indexOf(part) % COLOURS.length];

function makeChart() {
  const bars = uPlot.paths.bars({ size: [1, Infinity] });
  const none = { show: false };
  return chartIn(holder, 190, {
    series: [
      {},
      // The tallest first, for the others to be painted over.
      ...shown.map(part => ({ fill: colourOf(part), width: 0, paths: bars, points: none })).reverse(),
      { stroke: themed('--dim'), width: 1, points: none },
      { stroke: themed('--bad'), paths: () => null, points: { show: true, size: 7, fill: themed('--bad') } },
    ],
    scales: {
      x: { time: false, range: (_, least, most) => [most - MOST_FRAMES + 0.5, most + 0.5] },
      y: { range: (_, least, most) => [0, roundUp(most * 1.05)] },
    },
    hooks: { setCursor: [showParts] },
  }, nanos => time(nanos).replace('.0', ''));
}

/** Few heights, so that the scale does not change with each frame. */
function roundUp(nanos) {
  const power = 10 ** Math.floor(Math.log10(Math.max(nanos, 1000)));
  return power * [1, 2, 3, 5, 10].find(step => step * power >= nanos);
}

function draw(frames) {
  if (!chart) return;
  drawn = frames;
  let heights = frames.map(() => 0);
  const stacks = shown.map(part => (heights = heights.map((height, index) => height + frames[index][FIRST_PART + part])));
  // A frame's time is known only when the next begins.
  const frameTimes = frames.map((_, index) => (byId('show-frame-time').checked ? frames[index + 1]?.[FRAME_TIME] ?? null : null));
  const marks = frames.map((row, index) => (row[OVERRUN] < 0 ? null : Math.max(heights[index], frameTimes[index] ?? 0)));
  chart.setData([frames.map(row => row[NUMBER]), ...stacks.reverse(), frameTimes, marks]);
  showParts();
}

function showParts() {
  const pointed = drawn[chart?.cursor.idx];
  const overrun = overruns[pointed?.[OVERRUN]];
  setText(byId('parts-title'), overrun ? `Overran: ${CAUSES[overrun.cause]}` : 'Work a frame');
  setText(byId('parts-column'), pointed ? `Before tick ${count(pointed[TICK])}` : 'Mean');
  const figures = shown
    .map(part => {
      const nanos = drawn.map(row => row[FIRST_PART + part]);
      const mean = nanos.reduce((sum, each) => sum + each, 0) / nanos.length;
      return { part, nanos: pointed ? pointed[FIRST_PART + part] : mean, worst: Math.max(...nanos) };
    })
    .filter(({ worst }) => worst > 0);
  fillTable(byId('parts'), figures.map(({ part, nanos, worst }) => [parts[part], time(nanos), time(worst)]));
  figures.forEach(({ part }, index) => {
    byId('parts').rows[index].title = parts[part];
    byId('parts').rows[index].style.setProperty('--swatch', colourOf(part));
  });
}
