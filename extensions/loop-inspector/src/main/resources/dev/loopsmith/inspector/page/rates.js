// The rates, the percentiles, the count of overruns and a match's figures.
import { byId, count, element, fill, fillTable, setText, time } from './view.js';

export const CAUSES = {
  WAKING_LATE: 'Waking late',
  TASKS: 'Tasks',
  BEFORE_FRAME: 'Before the frame',
  UPDATES: 'Updates',
  RENDERING: 'Rendering',
};

export function show({ metrics, overruns, figures: ofMatch }, setup) {
  const figures = [
    ['frames/s', metrics.framesPerSecond.toFixed(1)],
    ['ticks/s', metrics.updatesPerSecond.toFixed(1)],
    setup.timesFrames && ['1% low', metrics.lowFramesPerSecond.toFixed(1)],
    setup.timesFrames && ['load', `${(100 * metrics.load).toFixed(1)}%`],
    ['skipped', count(metrics.skippedFrames)],
    ['time dropped', time(metrics.droppedSeconds * 1e9)],
    metrics.errors > 0 && ['errors', count(metrics.errors)],
    setup.hasRollback && ['rollbacks', count(metrics.rollbacks)],
    setup.hasRollback && ['ticks run again', count(metrics.rerunTicks)],
  ];
  fill(byId('rates'), figures.filter(Boolean), () => element('div', '', element('dt'), element('dd')), (box, [name, value]) => {
    setText(box.firstChild, name);
    setText(box.lastChild, value);
  });

  fillTable(byId('percentiles'), metrics.percentiles.map(([name, ...nanos]) => [name, ...nanos.map(time)]));

  byId('match').hidden = ofMatch.length === 0;
  fillTable(byId('match-figures'), ofMatch);

  byId('no-overruns').hidden = overruns.length > 0;
  const kinds = [...overruns].sort((one, other) => other.count - one.count);
  fillTable(byId('overruns'), kinds.map(kind => [kind.culprit, CAUSES[kind.cause], count(kind.count), time(kind.worstNanos)]));
  kinds.forEach((kind, index) => (byId('overruns').rows[index].title = `${kind.culprit}, last at tick ${count(kind.lastTick)}`));
}
