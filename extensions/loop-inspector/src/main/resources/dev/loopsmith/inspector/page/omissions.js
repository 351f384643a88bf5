// What is left out of the state, and what would be refused.
import { byId, count, element, fill, setText } from './view.js';

export function clear() {
  byId('omissions').replaceChildren();
  byId('omissions-panel').hidden = byId('first-refusals').hidden = true;
}

export function show(rows) {
  const refused = rows.filter(row => row.kind === 'REFUSED').length;
  byId('omissions-panel').hidden = rows.length === 0;
  byId('first-refusals').hidden = refused === 0;
  setText(byId('omissions-title'), `${count(rows.length - refused)} left out, ${count(refused)} refused`);
  byId('omissions-title').className = refused > 0 ? 'bad' : 'dim';
  fill(byId('omissions'), rows, () => element('li', '', element('code'), element('span', 'dim'), element('p')), (item, row) => {
    item.className = row.kind === 'REFUSED' ? 'bad' : '';
    [row.path, row.type, row.text].forEach((text, index) => setText(item.children[index], text));
  });
}
