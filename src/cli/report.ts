import type { Report, Table, Target } from '../engine/simulation.ts';

export const isMet = ({ value, min = -Infinity, max = Infinity }: Target): boolean =>
  value >= min && value <= max;

function layOut(table: Table): string {
  const columns = table[0].map((_, index) => ({
    width: Math.max(...table.map((row) => String(row[index]).length)),
    numeric: table.slice(1).every((row) => /^-?[\d.]*%?$/.test(String(row[index]))),
  }));
  const pad = (cell: string | number, index: number) =>
    String(cell)[columns[index].numeric ? 'padStart' : 'padEnd'](columns[index].width);
  return table.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function targetRow(target: Target): Table[number] {
  const { name, value, min, max, unit = '' } = target;
  const bounds = [
    min !== undefined && `at least ${min}${unit}`,
    max !== undefined && `at most ${max}${unit}`,
  ];
  const wanted = bounds.filter(Boolean).join(', ');
  return [name, wanted, `${+value.toFixed(2)}${unit}`, isMet(target) ? 'met' : 'MISSED'];
}

export function asText({ sections, targets }: Report): string {
  const verdicts = targets.length ? [[['Target', 'Wanted', 'Found', ''], ...targets.map(targetRow)]] : [];
  return [...sections, ...verdicts]
    .map((part) => (typeof part === 'string' ? part : layOut(part)))
    .join('\n\n');
}

export function asJson(mode: string, { data, targets }: Report): string {
  const judged = targets.map((target) => ({ ...target, met: isMet(target) }));
  return JSON.stringify({ mode, ...data, targets: judged }, null, 2);
}
