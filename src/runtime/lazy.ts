import { DukesError } from '../engine/error.ts';

/** The classic script's loader supplies this. In the ES module, the site's bundler places the parts. */
interface Loader {
  fromFolder?: <T>(folder: string, load: () => T) => T;
}

/**
 * Downloads a part that the first minute does not need: from `baseUrl` if that is given, else from beside the
 * script. `load` must call `import()` before it awaits anything. After a failure, a new call tries again.
 */
export async function lazy<T>(baseUrl: string | null, load: () => Promise<T>): Promise<T> {
  const fromFolder = (import.meta as Loader).fromFolder;
  try {
    return await (baseUrl && fromFolder ? fromFolder(baseUrl, load) : load());
  } catch (cause) {
    const detail = cause instanceof Error ? cause.message : String(cause);
    const error = new DukesError('download-failed', `A part of the game could not be downloaded: ${detail}`);
    throw Object.assign(error, { cause });
  }
}
