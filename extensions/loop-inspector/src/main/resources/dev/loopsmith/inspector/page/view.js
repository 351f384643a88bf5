// Small tools for the panels. Text from the game reaches the page only through textContent.

export const byId = id => document.getElementById(id);

export function element(tag, className = '', ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Leaves an unchanged text alone, so that it stays selected. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Shows a text, or hides its element if there is none. */
export function showText(id, text) {
  setText(byId(id), text);
  byId(id).hidden = !text;
}

/** Gives a parent one child for each item. It reuses them, so that focus and clicks survive. */
export function fill(parent, items, make, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, index) => update(parent.children[index] ?? parent.appendChild(make(item)), item, index));
}

export function fillTable(body, rows) {
  fill(
    body,
    rows,
    cells => element('tr', '', ...cells.map(() => element('td'))),
    (row, cells) => cells.forEach((cell, index) => setText(row.cells[index], cell)));
}

export const count = number => number.toLocaleString('en');

export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

export function time(nanos) {
  if (nanos < 999_500) return `${(nanos / 1e3).toFixed(nanos > 0 && nanos < 9950 ? 1 : 0)} µs`;
  return nanos < 1e9 ? `${(nanos / 1e6).toFixed(1)} ms` : `${(nanos / 1e9).toFixed(1)} s`;
}

export function size(bytes) {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export const themed = name => () => getComputedStyle(document.body).getPropertyValue(name);

/** Makes a uPlot chart that keeps the width of its holder until it is destroyed. */
export function chartIn(holder, height, options, yValues) {
  const axis = {
    stroke: themed('--dim'),
    font: '11px system-ui, sans-serif',
    grid: { stroke: themed('--line'), width: 1 },
    ticks: { show: false },
  };
  const wholeSteps = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap(power => [1, 2, 5].map(step => step * 10 ** power));
  const chart = new uPlot({
    width: holder.clientWidth,
    height,
    padding: [8, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    axes: [
      { ...axis, size: 22, space: 80, incrs: wholeSteps, values: (_, splits) => splits.map(split => (split < 0 ? '' : count(split))) },
      { ...axis, size: 62, space: 24, values: (_, splits) => splits.map(yValues) },
    ],
    ...options,
    scales: { x: { time: false }, ...options.scales },
  }, options.series.map(() => []), holder);
  const widths = new ResizeObserver(() => chart.setSize({ width: holder.clientWidth, height }));
  widths.observe(holder);
  (chart.hooks.destroy ??= []).push(() => widths.disconnect());
  return chart;
}
