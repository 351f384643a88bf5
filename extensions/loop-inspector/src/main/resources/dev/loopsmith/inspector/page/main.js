// Keeps the panels up to date with the loop that is chosen.
import * as controls from './controls.js';
import * as findings from './findings.js';
import * as frames from './frames.js';
import * as loops from './loops.js';
import * as omissions from './omissions.js';
import * as pins from './pins.js';
import * as rates from './rates.js';
import * as tree from './tree.js';
import { ask, jvm, repeat } from './server.js';
import { byId, setText, showText, time } from './view.js';

/** The loop on show: its number, and its setup once that is known. */
let chosen = null;
let isPaused = false;

/** Asks about the chosen loop. The answer is null if another has been chosen meanwhile. */
async function askLoop(question, request = {}) {
  const asked = chosen;
  if (!asked || asked.hasEnded) return null;
  const answer = await ask(question, { loop: asked.number, ...request });
  if (asked !== chosen || asked.hasEnded) return null;
  if (answer?.gone) showEnd();
  return answer?.gone ? null : answer;
}

function choose(number) {
  chosen = { number, setup: null, hasEnded: false };
  history.replaceState(null, '', `#${number}`);
  for (const panel of [controls, frames, findings, pins, tree, omissions]) panel.clear();
  showText('ended', '');
  showText('failure', '');
  refreshStatus();
  refreshTree();
}

const refreshStatus = repeat(() => 100, async () => {
  if (chosen && !chosen.setup) {
    const setup = await askLoop('setup');
    if (!setup) return;
    chosen.setup = setup;
    for (const panel of [controls, frames, findings]) panel.setUp(setup);
  }
  const status = await askLoop('status', { frame: frames.firstWanted(), finding: findings.known(), pins: pins.wanted() });
  if (!status) return;
  isPaused = status.state === 'PAUSED';
  document.title = `${status.name} · Loopsmith`;
  setText(byId('name'), status.name);
  for (const panel of [controls, rates, frames, findings, pins]) panel.show(status, chosen.setup);
  showState(status);
  if (status.state === 'STOPPED') showEnd(status.failure);
});

const refreshTree = repeat(() => (isPaused ? 100 : 400), async () => {
  const request = tree.request();
  const answer = await askLoop('tree', request);
  if (answer) tree.show(answer, request);
});

repeat(() => 2000, async () => {
  const answer = await askLoop('omissions');
  if (answer) omissions.show(answer.rows);
});

const refreshLoops = repeat(() => 1000, async () => {
  const list = await ask('loops', loops.request());
  if (!list) return;
  loops.show(list);
  // A game may run one loop after another, such as a menu and then a level.
  const isNextWanted = !chosen || (chosen.hasEnded && list.running === 1);
  if (isNextWanted && list.rows.length > 0 && list.rows[0].number !== chosen?.number) {
    choose(list.rows[0].number);
  } else if (list.running === 0 && !chosen) {
    showEnd();
  } else if (chosen?.hasEnded) {
    showText('ended', list.running > 0 ? 'This loop has ended. Choose another.' : 'The game has ended.');
  }
});

function showState(status) {
  const isHung = 'hangNanos' in status;
  byId('hang').hidden = !isHung;
  if (isHung) {
    setText(byId('hang-title'), `No frame has ended for ${time(status.hangNanos)}`);
    setText(byId('stack'), status.stack.join('\n') || 'No thread is in the loop. Its host or its pool has not given it a turn.');
    showPill('Hung', 'bad');
  } else if (status.state !== 'RUNNING') {
    showPill({ NEW: 'Not started', PAUSED: 'Paused', STOPPED: 'Ended' }[status.state]);
  } else if (!status.isActive) {
    showPill('Inactive: its window lacks the focus');
  } else {
    showPill(chosen.setup.isReplaying ? 'Replaying' : 'Running', 'good');
  }
}

function showPill(text, tone = '') {
  setText(byId('state'), text);
  byId('state').dataset.tone = tone;
}

function showEnd(failure) {
  if (failure) showText('failure', `It failed with ${failure}`);
  if (chosen) chosen.hasEnded = true;
  showText('ended', jvm.hasEnded || !chosen ? 'The game has ended.' : 'This loop has ended.');
  showPill('Ended');
  byId('hang').hidden = true;
  controls.disable();
  tree.disable();
}

jvm.onEnd = showEnd;
loops.start(choose, refreshLoops);
tree.start(refreshTree);
controls.start(async (command, value) => {
  await askLoop('control', { command, value });
  refreshStatus();
  refreshTree();
});

const SHORTCUTS = {
  ' ': () => byId('pause').click(),
  '.': () => byId('step').click(),
  ',': () => byId('back').click(),
  '/': () => byId('search').select(),
  'l': () => byId('choose').click(),
};

document.addEventListener('keydown', event => {
  const action = SHORTCUTS[event.key.toLowerCase()];
  const takesKey = event.key === ' '
    ? 'button, summary, select, input:not([type=range]), dialog *'
    : `[type=search], dialog *${event.key.toLowerCase() === 'l' ? ', select' : ''}`;
  if (action && !event.ctrlKey && !event.metaKey && !event.altKey && !event.target.matches(takesKey)) {
    event.preventDefault();
    action();
  }
});

if (/^#\d+$/.test(location.hash)) choose(Number(location.hash.slice(1)));
