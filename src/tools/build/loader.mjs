/** @typedef {(...dependencies: unknown[]) => void} Factory */
/** @typedef {{ dependencies: string[], factory: Factory }} Definition */
/** @typedef {[dependencies: string[], factory: Factory] | [factory: Factory]} DefineArguments */
/** @typedef {{ createScriptURL(url: string): string }} ScriptPolicy */

/**
 * The classic script's AMD loader. Its source is pasted into the bundle, so it must use nothing from outside
 * itself. It fetches with script elements because `import()` fails from file:// and without CORS.
 * @param {string} mainId What the chunks call the main script, whatever its file is named by now.
 * @returns {(...given: DefineArguments) => void} The `define` of the main script.
 */
export function createLoader(mainId) {
  const mainScript = /** @type {HTMLScriptElement & { policy?: ScriptPolicy } | null} */ (
    document.currentScript
  );
  // Run as a module, the script has no element, and classic syntax has no `import.meta`. Only a stack names it.
  const ownUrl = mainScript ? mainScript.src : /[\w-]+:\/\/.*(?=:\d+:\d+)/.exec(new Error().stack ?? '')?.[0];
  const mainUrl = ownUrl || document.baseURI;
  const nonce = (mainScript ?? [...document.scripts].find((script) => script.nonce))?.nonce ?? '';
  /** @type {Map<string, object>} */
  const modules = new Map();
  /** @type {Map<string, Promise<Definition>>} */
  const downloads = new Map();
  /** @type {string | undefined} */
  let chosenFolder;
  // The stand-in hands its policy on, since a page may allow only one of a name.
  let policy = mainScript?.policy;

  /** @type {(given: DefineArguments) => Definition} */
  const definitionOf = (given) =>
    given.length === 1
      ? { dependencies: [], factory: given[0] }
      : { dependencies: given[0], factory: given[1] };

  /** @returns {ScriptPolicy} */
  function createPolicy() {
    const rules = { createScriptURL: (/** @type {string} */ url) => url };
    try {
      return Reflect.get(window, 'trustedTypes').createPolicy('dukes-of-the-realm', rules);
    } catch {
      // No Trusted Types here, or not under our name: the page's default policy decides.
      return rules;
    }
  }

  /** @param {string} url */
  function trustedUrl(url) {
    policy ??= createPolicy();
    return policy.createScriptURL(url);
  }

  /** @type {(url: string) => Promise<Definition>} */
  const download = (url) =>
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), {
        src: trustedUrl(url),
        nonce,
        // The chunk's `define`, which it finds through `document.currentScript`.
        dukes: (/** @type {DefineArguments} */ ...given) => resolve(definitionOf(given)),
      });
      // A chunk has resolved the promise by now; an error page that was served as a success has not.
      script.onload = script.onerror = () => {
        script.remove();
        reject(new Error(url));
      };
      document.head.append(script);
    });

  /** @type {(id: string, base: string) => Promise<object | undefined>} */
  async function load(id, base) {
    if (modules.has(id)) return modules.get(id);
    const url = new URL(`${id}.js`, base).href;
    const pending = downloads.get(url) ?? download(url);
    downloads.set(url, pending);
    const definition = await pending.catch((error) => {
      downloads.delete(url);
      throw error;
    });
    const chunks = definition.dependencies.filter((dependency) => dependency.startsWith('.'));
    await Promise.all(chunks.map((chunk) => load(chunk, url)));
    // Another caller may have run it meanwhile.
    if (!modules.has(id)) run(id, url, definition);
    return modules.get(id);
  }

  /** @type {(folder: string, start: () => unknown) => unknown} */
  function fromFolder(folder, start) {
    chosenFolder = new URL(folder.replace(/\/?([?#].*)?$/, '/'), document.baseURI).href;
    try {
      return start();
    } finally {
      chosenFolder = undefined;
    }
  }

  /** @type {(id: string, url: string, definition: Definition) => void} */
  function run(id, url, { dependencies, factory }) {
    const exports = {};
    /** @type {(ids: string[], resolve: (module: unknown) => void, reject: (error: Error) => void) => unknown} */
    const require = ([wanted], resolve, reject) => load(wanted, chosenFolder ?? url).then(resolve, reject);
    /** @type {Record<string, unknown>} */
    const builtIn = { exports, require, module: { uri: url, fromFolder } };
    factory(...dependencies.map((dependency) => builtIn[dependency] ?? modules.get(dependency)));
    modules.set(id, exports);
  }

  return (...given) => run(mainId, mainUrl, definitionOf(given));
}
