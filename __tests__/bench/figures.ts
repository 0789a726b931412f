let missed = false;

export const allTargetsMet = () => !missed;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export async function timed<T>(work: () => Promise<T>): Promise<{ ms: number; result: T }> {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

export const count = (value: number) => Math.round(value).toLocaleString('en-US');

export function heading(text: string): void {
  console.log(`  ${text}`);
}

export function note(label: string, text: string): void {
  console.log(`    ${label.padEnd(21)} ${text}`);
}

/** Prints a figure beside its target, which is an upper limit. */
export function figure(
  label: string,
  value: number,
  unit: 'ms' | 'MB' | '×' | 'rows' | 'processes',
  limit?: number,
): void {
  const show = (number: number) => (unit === '×' ? `${number.toFixed(2)}×` : `${count(number)} ${unit}`);
  if (limit === undefined) {
    note(label, show(value));
    return;
  }
  const met = value <= limit;
  missed ||= !met;
  note(label, `${show(value).padEnd(15)}${`target: at most ${show(limit)}`.padEnd(32)}${met ? 'met' : 'MISSED'}`);
}
