/** The round number on which a chart's scale ends, just above the greatest of its values. */
export function scaleTop(values: number[]): number {
  const most = Math.max(1, ...values);
  const step = Math.ceil(10 ** Math.floor(Math.log10(most)) / 2);
  return step * (Math.floor(most / step) + 1);
}
