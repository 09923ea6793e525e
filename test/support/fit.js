// For element tests and whole-page tests alike.
import { violations } from './axe.js';

/** Changes the tag's language, and waits until it shows. */
export async function speak(page, language) {
  await page.evaluate((wanted) => (document.querySelector('dukes-of-the-realm').lang = wanted), language);
  await page.locator(`dukes-shell[lang="${language}"]`).waitFor();
}

/**
 * Lists the `parts` of a `scene` that leave it, are cut short, scroll, or are too small for a finger. In pixels,
 * a part may pass the scene's sides and foot by `overhang`, and its content may spill `across` and `down`.
 * A hidden part counts only if all must be `shown`.
 */
export async function misfits(page, { scene, parts, overhang = 0, across = 1, down = 2, shown = false }) {
  const within = page.locator(scene);
  const box = await within.evaluate((element) => element.getBoundingClientRect().toJSON());
  return within.locator(parts).evaluateAll(
    (elements, { box, overhang, across, down, shown }) =>
      elements
        .filter((part) => {
          const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
          if (!width) return shown;
          const outside =
            top < box.top || Math.max(box.left - left, right - box.right, bottom - box.bottom) > overhang;
          const spills =
            part.scrollWidth > part.clientWidth + across || part.scrollHeight > part.clientHeight + down;
          return outside || spills || (part.matches('button, input') && Math.min(width, height) < 44);
        })
        .map((part) => `${part.localName}.${part.className}: ${part.textContent.trim().slice(0, 60)}`),
    { box, overhang, across, down, shown },
  );
}

/** `inspect` adds to `faults` the screen's misfits in each language and, with `audit`, what axe finds. */
export function inspector(page, languages, fit) {
  const faults = [];
  async function inspect(audit = true) {
    for (const language of languages) {
      await speak(page, language);
      faults.push(...(await misfits(page, fit)).map((fault) => `${language}: ${fault}`));
    }
    if (audit) faults.push(...(await violations(page)));
  }
  return { faults, inspect };
}
