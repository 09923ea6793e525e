/**
 * Stands in for the tag when the main script throws before it has defined it, as under a policy that forbids Lit's
 * templates. Its source is pasted into the bundle, so it must use nothing from outside itself.
 * @param {string} name
 * @param {unknown} error
 */
export function defineFailedTag(name, error) {
  console.error(error);
  const detail = { code: 'unexpected', message: String(error) };
  customElements.define(
    name,
    class extends HTMLElement {
      ready = new Promise((resolve) => {
        const report = () => {
          // The stand-in may have drawn a poster here.
          (this.shadowRoot ?? this.attachShadow({ mode: 'open' })).replaceChildren(
            Object.assign(document.createElement('p'), {
              role: 'alert',
              textContent: `The game could not start. ${error}`,
            }),
          );
          this.dispatchEvent(new CustomEvent('dukes-error', { bubbles: true, composed: true, detail }));
          resolve(undefined);
        };
        // Scripts further down the page get the chance to listen.
        if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', report);
        else setTimeout(report);
      });
    },
  );
}
