const PREFIXES = ['n', 'µ', 'm', '', 'k', 'M', 'G'];

/** To three figures, as in "78.5 kN". */
export function withPrefix(value: number, unit: string): string {
  const rounded = Number(value.toPrecision(3));
  const thousands = rounded === 0 ? 0 : Math.floor(Math.log10(Math.abs(rounded)) / 3);
  const prefix = PREFIXES[thousands + 3];
  if (prefix === undefined) return `${rounded.toExponential()} ${unit}`;
  return `${Number((rounded / 1000 ** thousands).toPrecision(3))} ${prefix}${unit}`;
}
