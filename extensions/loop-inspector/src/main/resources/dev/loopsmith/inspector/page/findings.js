// What verifying has found.
import { searchFor } from './tree.js';
import { byId, count, element, setText, showText } from './view.js';

const list = byId('findings');

export const known = () => list.children.length;

export function clear() {
  list.replaceChildren();
}

export function setUp({ isVerifying }) {
  byId('not-verifying').hidden = isVerifying;
}

export function show({ findings, findingCount, suspects }, { isVerifying }) {
  for (const { tick, path, location, message } of findings) {
    const link = element('button', 'link', element('code', '', path));
    link.onclick = () => searchFor(path);
    link.title = 'Find it in the state';
    list.append(element('li', '',
      link, element('code', 'bad', location), element('span', 'dim', `tick ${count(tick)}`), element('p', '', message)));
  }
  byId('no-findings').hidden = !isVerifying || known() > 0 || suspects !== '';
  showText('suspects', suspects);
  setText(byId('finding-count'), findingCount > known() ? `the first ${known()} of ${count(findingCount)}` : '');
}
