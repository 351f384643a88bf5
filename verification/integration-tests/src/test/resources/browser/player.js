// Runs before the game. It stands in for the display and its clock, and types SCRIPT.
let millis = 0;
let hidden = false;
let nextFrame = null;
const printed = [];
performance.now = () => millis;
window.requestAnimationFrame = callback => { nextFrame = callback; return 1; };
Object.defineProperty(document, 'hidden', { get: () => hidden });
console.info = console.error = line => printed.push(line);
window.onerror = message => printed.push('Uncaught: ' + message);

window.onload = () => {
  const lines = SCRIPT.trim().split('\n').map(line => line.split(' '));
  for (let frame = 0; nextFrame && frame < 10000; frame++) {
    millis = frame * 16;
    for (const [, action, code] of lines.filter(line => +line[0] === frame)) {
      if (code) {
        window.dispatchEvent(new KeyboardEvent('key' + action, { code }));
      } else {
        hidden = action === 'hide';
        document.dispatchEvent(new Event('visibilitychange'));
      }
    }
    if (!hidden) {
      const callback = nextFrame;
      nextFrame = null;
      callback(millis);
    }
  }
  const [red, green, blue] = game.getContext('2d').getImageData(995, 5, 1, 1).data;
  printed.push('Panel ' + (red << 16 | green << 8 | blue).toString(16));
  document.body.textContent = printed.join('\n');
};
