/** Whether settings alone made the game of this signature: no file, scenario or script's options, but for a seed. */
export function isMadeBySettings(signature: string): boolean {
  if (!signature) return false;
  const [, , src, options] = JSON.parse(signature) as [unknown[], boolean, string | null, object];
  return !src && Object.keys(options).every((key) => key === 'seed');
}
