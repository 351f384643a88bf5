// Asks the game's JVM, and tells what went wrong.
import { showText } from './view.js';

const PATIENCE_MILLIS = 5000;
const FAILURES_UNTIL_ENDED = 3;

let failuresInRow = 0;
let problemTimer;

export const jvm = { hasEnded: false, onEnd() {} };

function showProblem(text) {
  showText('problem', text);
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => showText('problem', ''), 8000);
}

/** Resolves to the answer, or to null if there is none. */
export async function ask(question, request) {
  const slow = setTimeout(
    () => showText('problem', 'The JVM does not answer. A debugger may have suspended it.'), PATIENCE_MILLIS);
  const start = performance.now();
  try {
    const response = await fetch(question, { method: 'POST', body: JSON.stringify(request) });
    // The token is refused once another run of the game has taken the port.
    if (response.status === 403) throw new Error();
    const text = await response.text();
    failuresInRow = 0;
    if (jvm.hasEnded && response.ok) location.reload();
    if (response.ok) return JSON.parse(text);
    showProblem(text);
  } catch {
    if (++failuresInRow === FAILURES_UNTIL_ENDED) {
      jvm.hasEnded = true;
      jvm.onEnd();
      // It may only be a tunnel that has dropped.
      setInterval(() => ask('loops', {}), 5000);
    }
  } finally {
    clearTimeout(slow);
    if (performance.now() - start > PATIENCE_MILLIS) showText('problem', '');
  }
  return null;
}

/**
 * Runs a job again and again, never two at once, and returns what makes it run now. After a slow
 * run it rests for longer, so that a large state cannot keep one of the game's cores busy.
 */
export function repeat(gapMillis, job) {
  let timer;
  let isRunning = false;
  let isWanted = false;
  async function run() {
    clearTimeout(timer);
    isWanted = isRunning;
    if (isRunning || jvm.hasEnded) return;
    isRunning = true;
    const start = performance.now();
    try {
      await job();
    } finally {
      isRunning = false;
      const rest = Math.min(2000, 6 * (performance.now() - start));
      timer = setTimeout(run, isWanted ? 0 : Math.max(gapMillis(), rest));
    }
  }
  timer = setTimeout(run);
  return run;
}
