declare module '*.css' {
  const css: string;
  export default css;
}

/** The path data of one icon of the game-icons set, picked at build time. Add `/small` for one shown at 64 px or less. */
declare module 'game-icon:*' {
  const path: string;
  export default path;
}

declare module 'zzfx' {
  export const ZZFX: { sampleRate: number; buildSamples(...parameters: number[]): number[] };
}
