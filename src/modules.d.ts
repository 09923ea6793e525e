declare module '*.css' {
  const styles: import('lit').CSSResult;
  export default styles;
}

/** The path data of one icon of the game-icons set, picked at build time. Add `/small` for one shown at 64 px or less. */
declare module 'game-icon:*' {
  const path: string;
  export default path;
}

declare module 'zzfx' {
  export const ZZFX: { sampleRate: number; buildSamples(...parameters: number[]): number[] };
}
