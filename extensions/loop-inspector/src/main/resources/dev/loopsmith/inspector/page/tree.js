// The state as a tree. The server sends only the rows that are open.
import * as pins from './pins.js';
import { byId, count, counted, element, fill, setText, showText, size } from './view.js';

const PREFIXES = { LINK: '→ ', LEFT_OUT: 'left out: ', REFUSED: 'refused: ' };

const tree = byId('tree');
const search = byId('search');

/** For the path of each open branch, the first child to show. */
const open = new Map();

let rows = [];
let selected = 0;
let refresh;

/** The number of the reading on show, or 0. */
let reading = 0;

export function start(refreshTree) {
  refresh = refreshTree;
  search.oninput = () => searchFor(search.value);
  search.onkeydown = event => {
    if (event.key === 'Enter' || event.key === 'ArrowDown' || (event.key === 'Escape' && !search.value)) {
      event.preventDefault();
      tree.focus();
    }
  };
  byId('live').onchange = refresh;
  tree.onclick = event => {
    const index = [...tree.children].indexOf(event.target.closest('.row'));
    if (index >= 0) {
      select(index);
      activate(rows[index]);
    }
  };
  tree.onkeydown = event => {
    if (rows.length > 0 && KEYS[event.key] && !event.altKey) {
      event.preventDefault();
      KEYS[event.key](rows[selected]);
    }
  };
  pins.onChange(draw);
}

const KEYS = {
  ArrowDown: () => select(selected + 1),
  ArrowUp: () => select(selected - 1),
  PageDown: () => select(selected + 15),
  PageUp: () => select(selected - 15),
  Home: () => select(0),
  End: () => select(rows.length - 1),
  ArrowRight: row => (row.canOpen && !open.has(row.path) ? activate(row) : select(selected + 1)),
  ArrowLeft: row => {
    if (row.canOpen && open.has(row.path)) activate(row);
    else if (row.depth > 0) select(rows.findLastIndex((each, index) => index < selected && each.depth < row.depth));
  },
  Enter: activate,
  Escape: () => searchFor(''),
};

function activate(row) {
  if (row.kind === 'NUMBER') {
    pins.toggle(row.path);
  } else if (row.kind === 'LINK') {
    searchFor(row.text);
  } else if (row.kind === 'PAGER') {
    open.set(row.path, row.from);
    select(rows.findLastIndex((each, index) => index < selected && each.depth < row.depth) + 1);
  } else if (row.canOpen && !open.delete(row.path)) {
    open.set(row.path, 0);
  }
  refresh();
}

export function searchFor(text) {
  search.value = text;
  search.scrollIntoView({ block: 'nearest' });
  selected = tree.scrollTop = 0;
  refresh();
}

export function clear() {
  rows = [];
  selected = 0;
  byId('live').checked = true;
  search.disabled = byId('live').disabled = false;
  show({ failure: '' });
}

/** Only the rows in sight were ever sent. */
export function disable() {
  search.disabled = byId('live').disabled = true;
  showText('tree-note', 'The game has ended, so no more of its state can be opened.');
}

export const request = () => ({ open: Object.fromEntries(open), search: search.value, held: byId('live').checked ? 0 : reading });

export function show(answer, request) {
  // The selection stays on its path while rows come and go above it.
  const old = rows[selected];
  rows = answer.rows ?? [];
  reading = answer.reading ?? 0;
  const same = rows.findIndex(row => row.path === old?.path && row.label === old?.label);
  selected = Math.max(0, same < 0 ? Math.min(selected, rows.length - 1) : same);
  draw();
  if (!answer.rows) {
    setText(byId('summary'), answer.failure || 'The state is read after the next frame.');
    showText('tree-note', '');
    return;
  }
  const changes = answer.since === answer.tick - 1 ? 'changed in the last tick' : `differs from tick ${count(answer.since ?? 0)}`;
  byId('summary').replaceChildren(
    `Before tick ${count(answer.tick)}: ${counted(answer.objects, 'object')}, ${size(answer.bytes)}. `,
    answer.since === null ? '' : element('span', 'mark', `● ${changes}`));
  if (answer.isCut) showText('tree-note', 'There is more. Narrow the search, or close some branches.');
  else showText('tree-note', rows.length === 0 ? `No path has “${request.search}”.` : '');
}

function select(index) {
  selected = Math.max(0, Math.min(index, rows.length - 1));
  draw();
  tree.children[selected]?.scrollIntoView({ block: 'nearest' });
}

function draw() {
  fill(tree, rows, makeRow, drawRow);
  tree.setAttribute('aria-activedescendant', rows.length > 0 ? `row-${selected}` : '');
}

function makeRow() {
  const item = element('div', '', ...['label', 'text', 'type', 'size'].map(name => element('span', name)));
  item.setAttribute('role', 'treeitem');
  return item;
}

function drawRow(item, row, index) {
  const text = (PREFIXES[row.kind] ?? '') + (row.text || (row.kind === 'LINK' ? 'the game' : ''));
  item.id = `row-${index}`;
  item.className = `row ${row.kind}`;
  item.classList.toggle('changed', row.isChanged === true);
  item.classList.toggle('pinned', row.kind === 'NUMBER' && pins.has(row.path));
  item.title = `${row.path}\n${text}`;
  item.style.setProperty('--depth', row.depth);
  item.ariaLevel = row.depth + 1;
  item.ariaSelected = index === selected;
  item.ariaExpanded = row.canOpen ? open.has(row.path) : null;
  const weight = row.objects > 1 ? `${counted(row.objects, 'object')}, ${size(row.bytes)}` : size(row.bytes);
  [row.label, text, row.type ?? '', row.bytes > 0 ? weight : ''].forEach((each, place) => setText(item.children[place], each));
}
