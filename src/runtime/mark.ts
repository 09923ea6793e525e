/**
 * The `localStorage` item that lists the setups of one mode's unfinished games. A draft of an autosave waits
 * under the same name, followed by its own.
 */
export const markOf = (key: string, mode: string): string =>
  `dukes-of-the-realm:${JSON.stringify([key, mode])}`;
