import { create, TAG } from './dom.ts';

interface ScriptPolicy {
  createScriptURL(url: string): string;
}

function createPolicy(): ScriptPolicy {
  const rules = { createScriptURL: (url: string) => url };
  try {
    return Reflect.get(window, 'trustedTypes').createPolicy(TAG, rules);
  } catch {
    // No Trusted Types here, or not under our name: the page's default policy decides.
    return rules;
  }
}

/** Fetches the main script. Construct it while the stand-in's own script runs, to learn its address and nonce. */
export class MainScript {
  // Run as a module, a script is not told of its element.
  readonly #own = (document.currentScript ??
    document.querySelector(`[src*="${TAG}.lazy"]`)) as HTMLScriptElement | null;
  readonly #downloads = new Map<string, Promise<void>>();
  #policy?: ScriptPolicy;

  /** Resolves once the tag is defined. After a failure, a new call tries again. */
  async fetch(asker: Element): Promise<void> {
    const baseUrl = asker.getAttribute('base-url')?.trim();
    const ownUrl = this.#own?.src ?? '';
    // A query that keeps a cached stand-in from being used must do the same for the main script.
    const query = /\?.*/.exec(ownUrl) ?? '';
    const beside = baseUrl ? baseUrl.replace(/\/?([?#].*)?$/, '/') : ownUrl;
    const url = new URL(`${TAG}.js${query}`, new URL(beside, document.baseURI)).href;
    const download = this.#downloads.get(url) ?? this.#download(url);
    this.#downloads.set(url, download);
    await download.finally(() => this.#downloads.delete(url));
  }

  #download(url: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const policy = (this.#policy ??= createPolicy());
      const script = create('script', { src: policy.createScriptURL(url), nonce: this.#own?.nonce ?? '' });
      // A page may allow only one policy of a name, so the main script's loader takes this one from its element.
      Object.assign(script, { policy });
      // An error page that was served as a success loads, and defines nothing.
      script.onload = script.onerror = () => {
        script.remove();
        if (customElements.get(TAG)) resolve();
        else reject(new Error(url));
      };
      document.head.append(script);
    });
  }
}
