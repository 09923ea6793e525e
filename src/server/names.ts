/**
 * One line of text, without the characters that could reorder, hide or overlap the text around it. It is empty if
 * nothing visible is left. Markup is kept as typed, since a name is only ever shown as text.
 */
export function cleanName(given: string, maxLength = Infinity): string {
  const line = given
    .normalize('NFC')
    .replace(/\s/g, ' ')
    // The two zero-width joiners stay, because Persian and Indic spelling need them.
    .replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0]/gu, '')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ');
  const name = [...line.trim()].slice(0, maxLength).join('').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : '';
}
