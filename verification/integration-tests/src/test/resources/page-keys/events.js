// Plays the events of other systems, and of what a test cannot do by hand. Each case is one line.
let heard = [];
const cases = [];
console.info = line => heard.push(line);
main([]);

const key = (type, keyCode, code, more) =>
  document.body.dispatchEvent(new KeyboardEvent(type, { keyCode, code, bubbles: true, ...more }));
const down = (...event) => key('keydown', ...event);
const up = (...event) => key('keyup', ...event);
const fire = (type, target = document.body) =>
  target.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
const shift = location => [16, location === 1 ? 'ShiftLeft' : 'ShiftRight', { key: 'Shift', location }];

function play(name, events) {
  heard = [];
  events();
  cases.push(`${name}: ${heard.join(' ')}`);
  window.dispatchEvent(new Event('blur'));
}

play('menu', () => {
  down(37, 'ArrowLeft');
  fire('contextmenu');
  down(37, 'ArrowLeft', { repeat: true });
});
play('no menu', () => {
  document.body.addEventListener('contextmenu', event => event.preventDefault(), { once: true });
  down(37, 'ArrowLeft');
  fire('mousedown');
  fire('contextmenu');
});
play('drag', () => {
  down(37, 'ArrowLeft');
  fire('dragstart');
});
play('list', () => {
  down(37, 'ArrowLeft');
  fire('mousedown', document.body.appendChild(document.createElement('select')));
});
play('hidden', () => {
  down(37, 'ArrowLeft');
  fire('visibilitychange', document);
});
play('command', () => {
  down(37, 'ArrowLeft');
  down(91, 'MetaLeft', { key: 'Meta', location: 1, metaKey: true });
  down(67, 'KeyC', { metaKey: true });
  up(91, 'MetaLeft', { key: 'Meta', location: 1 });
});
play('shortcut', () => {
  down(17, 'ControlLeft', { key: 'Control', location: 1, ctrlKey: true });
  down(65, 'KeyA', { ctrlKey: true });
  up(17, 'ControlLeft', { key: 'Control', location: 1 });
  down(65, 'KeyA', { repeat: true });
});
play('stopped', () => {
  document.body.addEventListener('keyup', event => event.stopPropagation(), { once: true });
  down(37, 'ArrowLeft');
  up(37, 'ArrowLeft');
});
play('keypad', () => {
  down(100, 'Numpad4', { location: 3 });
  down(37, 'Numpad4', { location: 3, repeat: true });
  up(37, 'Numpad4', { location: 3 });
});
play('composed', () => {
  down(65, 'KeyA');
  up(229, 'KeyA');
});
play('windows', () => {
  Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (Windows NT 10.0)' });
  down(...shift(1));
  down(...shift(2));
  up(...shift(2));
});
document.body.textContent = cases.map(line => '\n' + line).join('') + '\n';
