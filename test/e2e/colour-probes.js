// These run in the page, where `findAll` looks through shadow roots.

/** The colours of the canvases' middle rows, which tell a painted one from a blank or a stale one. */
export function paintedColours() {
  const rows = window
    .findAll('canvas')
    .filter(({ width, height }) => width && height)
    .map((canvas) => canvas.getContext('2d').getImageData(0, canvas.height >> 1, canvas.width, 1).data);
  const pixels = rows.flatMap(({ buffer }) => [...new Uint32Array(buffer)]);
  return new Set(pixels).size > 10 && pixels;
}

/** WCAG's contrast ratio of the title screen's main button. */
export function mainContrast() {
  const { color, backgroundColor } = getComputedStyle(window.findAll('button.primary')[0]);
  const [text, ground] = [color, backgroundColor].map((css) => {
    const context = document.createElement('canvas').getContext('2d');
    context.fillStyle = css;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(text / ground, ground / text);
}
