// The list of the JVM's loops.
import { byId, count, counted, element, fill, setText, time } from './view.js';

const dialog = byId('chooser');
const filter = byId('loop-filter');
const order = byId('loop-order');
const body = byId('loops');

export function start(choose, refresh) {
  byId('choose').onclick = () => {
    dialog.showModal();
    filter.select();
    refresh();
  };
  byId('close-chooser').onclick = () => dialog.close();
  filter.oninput = order.onchange = refresh;
  body.onclick = event => {
    const row = event.target.closest('tr');
    if (row) {
      dialog.close();
      // Or Space would open the list again, and not pause the loop.
      byId('choose').blur();
      choose(Number(row.dataset.number));
    }
  };
  dialog.onkeydown = event => {
    const stops = [filter, ...body.querySelectorAll('button')];
    const place = stops.indexOf(event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (place >= 0 && step) {
      event.preventDefault();
      stops[place + step]?.focus();
    } else if (place === 0 && event.key === 'Enter') {
      event.preventDefault();
      stops[1]?.click();
    }
  };
}

export const request = () => (dialog.open ? { filter: filter.value, order: order.value } : {});

export function show({ running, matching, rows }) {
  setText(byId('loop-count'), running > 1 ? `of ${counted(running, 'loop')}` : '');
  setText(byId('loops-note'), `${count(rows.length)} of ${counted(matching, 'loop')}`);
  fill(body, rows, makeRow, (row, loop) => {
    row.dataset.number = loop.number;
    setText(row.querySelector('button'), loop.name);
    [loop.state.toLowerCase(), ...(loop.isTimed ? [time(loop.workNanos), count(loop.overruns)] : ['not timed', ''])]
      .forEach((text, index) => setText(row.cells[index + 1], text));
  });
}

const makeRow = () =>
  element('tr', '', element('td', '', element('button', 'link')), element('td'), element('td'), element('td'));
