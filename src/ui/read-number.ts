/** Whatever any language puts between thousands, the decimal signs apart. */
const SPACERS = /[\s'’]/g;

/**
 * Reads a number as the language writes it: "1,200" in English, "1 200" in French, "1.200" in German. Another
 * language's grouping is understood too, unless this one would read it as a fraction. Anything else is `NaN`.
 */
export function readNumber(text: string, language: string): number {
  const format = new Intl.NumberFormat(language);
  const decimal = format.formatToParts(0.5).find(({ type }) => type === 'decimal')!.value;
  const grouping = format.formatToParts(1e7).find(({ type }) => type === 'group')?.value ?? ' ';
  const digits = Array.from({ length: 10 }, (_, digit) => format.format(digit));
  const plain = [...text.normalize('NFKC').trim()]
    .map((sign) => (digits.includes(sign) ? digits.indexOf(sign) : sign))
    .join('')
    .replace('−', '-');
  const [whole, fraction = '0', ...more] = plain.split(decimal);
  const spaced = whole.replaceAll(grouping, ' ').replace(/[.,]/g, ' ').replace(SPACERS, ' ');
  // Three digits after the decimal sign look like thousands: "1,000" must never pass for 1.
  const doubtful = fraction === '000';
  // Groups of two are India's.
  const sound = /^[+-]?(\d+|\d{1,3}( \d{2,3})* \d{3})$/.test(spaced) && /^\d+$/.test(fraction);
  return sound && !doubtful && !more.length ? Number(`${spaced.replaceAll(' ', '')}.${fraction}`) : NaN;
}
