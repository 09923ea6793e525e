// Finds browns and golds, in an element's styles or in its pixels.

/** Runs in the page. Cream, gold, orange and brown share these hues; near-greys have none to speak of. */
function defineProbes() {
  window.isWarm = (red, green, blue) => {
    const chroma = red - blue;
    const hue = (60 * (green - blue)) / chroma;
    return chroma >= 12 && chroma >= red * 0.1 && hue >= 18 && hue <= 58;
  };
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  window.channelsOf = (color) => {
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  };
}

/** Lists the brown or gold in any style of any element, through shadow roots, but for those within `except`. */
export async function warmStyles(page, except = ':not(*)') {
  await page.evaluate(defineProbes);
  return page.evaluate((exempt) => {
    const PROPERTIES = `color background-color background-image border-color border-image-source outline-color
      box-shadow text-shadow text-decoration-color filter fill stroke accent-color`.split(/\s+/);
    const within = (root) =>
      [...root.querySelectorAll('*')].flatMap((element) => [
        element,
        ...(element.shadowRoot ? within(element.shadowRoot) : []),
      ]);
    const found = new Set();
    for (const element of within(document).filter((one) => !one.closest(exempt))) {
      for (const pseudo of ['', '::before', '::after']) {
        const style = getComputedStyle(element, pseudo);
        if (pseudo && style.content === 'none') continue;
        for (const property of PROPERTIES) {
          for (const [color] of style.getPropertyValue(property).matchAll(/(rgba?|color|okl..)\([^)]*\)/g)) {
            const [red, green, blue, alpha] = window.channelsOf(color);
            if (alpha && window.isWarm(red, green, blue))
              found.add(`${element.localName}.${element.classList}${pseudo} ${property}: ${color}`);
          }
        }
      }
    }
    return [...found];
  }, except);
}

/** The share of an element's pixels that are brown or gold or, given `[red, green, blue]`, close to that. */
export async function pixelShare(page, selector, color) {
  const clip = await page.locator(selector).first().boundingBox();
  const picture = await page.screenshot({ clip });
  await page.evaluate(defineProbes);
  return page.evaluate(
    async ([base64, wanted]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const bitmap = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
      const counts = wanted
        ? (...channels) => channels.every((channel, index) => Math.abs(channel - wanted[index]) < 32)
        : window.isWarm;
      let count = 0;
      for (let at = 0; at < data.length; at += 4) if (counts(data[at], data[at + 1], data[at + 2])) count++;
      return (count * 4) / data.length;
    },
    [picture.toString('base64'), color],
  );
}
