/** ZzFX's parameters: volume, randomness, hertz, attack, sustain, release, wave, curve, slide and on. */
type Note = number[];

const horn = (hertz: number, seconds = 0.06): Note => [0.45, 0, hertz, 0.02, seconds, 0.06 + seconds, 1];
const drum = (hertz: number): Note => [0.7, 0, hertz, 0, 0.01, 0.11, 0, 1, -0.6];
const chime: Note = [0.15, 0, 880, 0, 0.005, 0.12];
const clash: Note = [0.2, 0, 1250, 0, 0.005, 0.1, 1, 2, 0, 0, 0, 0, 0, 1.2];

interface Score {
  notes: Note[];
  /** Seconds before it may be heard again, however fast the game runs. */
  rest: number;
  /** Whether it may cut in on another. */
  urgent?: boolean;
}

export type Tune = 'ready' | 'march' | 'clash' | 'alarm' | 'gain' | 'loss' | 'victory' | 'defeat';

/** The sounds that all games share: drums and horns, in one key. */
export const TUNES: Record<Tune, Score> = {
  ready: { notes: [chime], rest: 2 },
  march: { notes: [drum(130), drum(130), drum(98)], rest: 1 },
  clash: { notes: [clash], rest: 0.4 },
  alarm: { notes: [horn(196), horn(196, 0.16)], rest: 6, urgent: true },
  gain: { notes: [horn(392), horn(523, 0.14)], rest: 1, urgent: true },
  loss: { notes: [horn(311), horn(262, 0.16)], rest: 1, urgent: true },
  victory: { notes: [horn(262), horn(330), horn(392), horn(523, 0.4)], rest: 3, urgent: true },
  defeat: { notes: [horn(392, 0.14), horn(311, 0.14), horn(262, 0.4)], rest: 3, urgent: true },
};
