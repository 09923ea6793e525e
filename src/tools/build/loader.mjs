/** @typedef {[needs: string[], run: (...modules: unknown[]) => void]} Definition */

/**
 * The classic script's AMD loader. Its source is pasted into the bundle, so it must use nothing from outside
 * itself. It fetches with script elements because `import()` fails from file:// and without CORS.
 * @param {string} mainId What the chunks call the main script, whatever its file is named by now.
 * @returns {(...definition: Definition) => void} The `define` of the main script.
 */
export function createLoader(mainId) {
  const main = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  const mainUrl = main?.src || document.baseURI;
  /** @type {Map<string, object>} */
  const modules = new Map();
  /** @type {Map<string, Promise<Definition>>} */
  const downloads = new Map();
  /** @type {string | undefined} */
  let chosenFolder;
  /** @type {{ createScriptURL(url: string): string } | undefined} */
  let policy;

  /** @param {string} url */
  const trust = (url) => {
    const rules = { createScriptURL: (/** @type {string} */ text) => text };
    try {
      policy ??= Reflect.get(window, 'trustedTypes').createPolicy('dukes-of-the-realm', rules);
    } catch {
      // No Trusted Types here, or not under our name: the page's default policy decides.
    }
    return (policy ??= rules).createScriptURL(url);
  };

  /** @type {(url: string) => Promise<Definition>} */
  const download = (url) =>
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), {
        src: trust(url),
        nonce: main?.nonce ?? '',
        dukes: (/** @type {Definition} */ ...definition) => resolve(definition),
      });
      // A chunk has resolved the promise by now; an error page that was served as a success has not.
      script.onload = script.onerror = () => {
        script.remove();
        reject(new Error(url));
      };
      document.head.append(script);
    });

  /** @type {(id: string, base: string) => Promise<object | undefined>} */
  const load = async (id, base) => {
    if (!modules.has(id)) {
      const url = new URL(`${id}.js`, base).href;
      const definition = downloads.get(url) ?? download(url);
      downloads.set(url, definition);
      const [needs, run] = await definition.catch((error) => {
        downloads.delete(url);
        throw error;
      });
      await Promise.all(needs.map((need) => need[0] === '.' && load(need, url)));
      if (!modules.has(id)) link(id, url, needs, run);
    }
    return modules.get(id);
  };

  /** @type {(folder: string, start: () => unknown) => unknown} */
  const fromFolder = (folder, start) => {
    chosenFolder = new URL(folder.replace(/\/?([?#].*)?$/, '/'), document.baseURI).href;
    try {
      return start();
    } finally {
      chosenFolder = undefined;
    }
  };

  /** @type {(id: string, url: string, ...definition: Definition) => void} */
  const link = (id, url, needs, run) => {
    const exports = {};
    /** @type {(ids: string[], done: (module: unknown) => void, fail: (error: Error) => void) => unknown} */
    const require = ([wanted], done, fail) => load(wanted, chosenFolder ?? url).then(done, fail);
    /** @type {Record<string, unknown>} */
    const own = { exports, require, module: { uri: url, fromFolder } };
    run(...needs.map((need) => own[need] ?? modules.get(need)));
    modules.set(id, exports);
  };

  return (needs, run) => link(mainId, mainUrl, needs, run);
}
