// Runs before the game. It stands in for the display and its clock, and plays SCRIPT.
const CODES = { Enter: 13, Escape: 27, Space: 32, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
let millis = 0;
let hidden = false;
let focused = true;
let nextFrame = null;
const printed = [];

// Within a frame the clock stands, until the game shows that it is spinning on it.
let readings = 0;
let spunMillis = 0;
performance.now = () => millis + (++readings > 1000 ? ++spunMillis : spunMillis);

window.requestAnimationFrame = callback => { nextFrame = callback; return 1; };
Object.defineProperty(document, 'hidden', { get: () => hidden });
document.hasFocus = () => focused;
console.info = console.error = line => printed.push(line);
window.onerror = message => printed.push('Uncaught: ' + message);

let texts = [];
let ball = null;
function watch(name, watcher) {
  const draw = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...values) {
    watcher(this, ...values);
    draw.apply(this, values);
  };
}
watch('fillText', (context, text, x) => texts.push({ text, x }));
watch('arc', (context, x, y) => { if (context.fillStyle === '#ffffff') ball = [x, y].map(Math.floor); });

function look(label) {
  const panel = texts.filter(({ x }) => x >= 700).map(({ text }) => text);
  const field = texts.filter(({ x }) => x < 700).map(({ text }) => text).filter(text => text);
  const seen = ball && game.getContext('2d').getImageData(...ball, 1, 1).data.every(part => part === 255);
  const row = name => panel[panel.indexOf(name) + 1];
  printed.push(`Look ${label}: tick ${row('Tick')}; speed ${row('Speed')}; ball ${seen ? ball : 'unseen'}; ${field.join('|')}`);
  printed.push(`Panel ${label}: |${panel.join('|')}|`);
}

function play(action, name) {
  const key = type =>
    document.body.dispatchEvent(
      new KeyboardEvent(type, { code: name, keyCode: CODES[name] ?? name.charCodeAt(3), bubbles: true }));
  if (action === 'look') {
    look(name);
  } else if (name) {
    if (action !== 'up') key('keydown');
    if (action !== 'down') key('keyup');
  } else if (action === 'blur' || action === 'focus') {
    focused = action === 'focus';
    window.dispatchEvent(new Event(action));
  } else {
    hidden = action === 'hide';
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }
}

window.onload = () => {
  let frame = 0;
  for (const [due, action, name] of SCRIPT.trim().split('\n').map(line => line.split(' '))) {
    for (; frame < +due; frame++, millis += 16) {
      readings = 0;
      if (!hidden) {
        const callback = nextFrame;
        [nextFrame, texts, ball] = [null, [], null];
        callback(millis);
      }
    }
    play(action, name);
  }
  printed.push(`Spun for ${spunMillis} ms`, 'Page: ' + document.body.innerText);
  document.body.textContent = printed.map(line => '\n' + line).join('') + '\n';
};
