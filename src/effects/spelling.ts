/**
 * Undoes the changes that tools make to an id when they save a file: pandas turns 12 into 12.0, a spreadsheet turns
 * 0012 into 12 or 1200 into 1,200, and macOS writes an accented letter as two characters.
 */
export function plainSpelling(id: string): string {
  if (!/^\+?(\d+|\d{1,3}(,\d{3})+)([.,]0{1,2}|\.0+)?$/.test(id)) return id.normalize('NFC');
  return id
    .replace(/(\.0+|,0{1,2})$/, '')
    .replace(/[+,]/g, '')
    .replace(/^0+(?=\d)/, '');
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const DATE =
  /^(\d{1,4}|[a-z]{3,9})[-/. ](\d\d?|[a-z]{3,9})(?:(?:[-/. ]|, )(\d{1,4}))?(?:[ T](\d\d?):(\d\d)(?::(\d\d))?(?:\.0+)? ?([ap]m)?Z?)?$/i;

/** Reads an id as a date or time in any spreadsheet format. An id such as 7/8/2026 has two readings. */
export function datesIn(id: string): { monthFirst?: string; dayFirst?: string } | undefined {
  const [, first = '', second = '', third, hour = '0', minute = '00', seconds = '00', half] = DATE.exec(id) ?? [];
  if (!first) return undefined;
  const time = `${half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)}:${minute}:${seconds}`;
  const date = (year: string, month: string, day: string) => {
    const number = MONTHS.findIndex((name) => name.startsWith(month.toLowerCase())) + 1 || Number(month);
    const isDate = /^(\d\d){1,2}$/.test(year) && number >= 1 && number <= 12 && Number(day) >= 1 && Number(day) <= 31;
    return isDate ? `${year.slice(-2)}-${number}-${Number(day)} ${time}` : undefined;
  };
  const either = (only?: string) => (only ? { monthFirst: only, dayFirst: only } : undefined);
  if (/^\d{4}$/.test(first)) return either(date(first, second, third ?? '1'));
  // A spreadsheet shows 2026-07 as Jul-26.
  if (!third) return /^\d/.test(first) ? undefined : either(date(second, first, '1'));
  const [monthFirst, dayFirst] = [date(third, first, second), date(third, second, first)];
  return monthFirst || dayFirst ? { monthFirst, dayFirst } : undefined;
}

/** True if two ids are different dates, although `datesIn` gives them a reading in common. */
export function areTwoDates(one: string, other: string, areInOneFile: boolean): boolean {
  const differ = (read: (id: string) => unknown) => read(one) !== read(other);
  const numbersOf = (id: string) => (id.match(/\d+/g) ?? []).map(Number).filter(Boolean).join();
  const yearOf = (id: string) => /\b\d{4}\b/.exec(id)?.[0];
  if (yearOf(one) && yearOf(other) && differ(yearOf)) return true;
  // 7/8/2026 and 8/7/2026 are two days, whichever way they are read.
  const isTwofold = (id: string) => new Set(Object.values(datesIn(id) ?? {}).filter(Boolean)).size === 2;
  // A spreadsheet reformats every row, so two ids with the same format in one file are two dates.
  const styleOf = (id: string) => `${/^\d{4}/.test(id)} ${/\D/.exec(id)?.[0]}`;
  return ((isTwofold(one) && isTwofold(other)) || (areInOneFile && !differ(styleOf))) && differ(numbersOf);
}

/** True if two ids differ only in a date, as `greeting-2026-07-14` and `greeting-2026-07-15` do. */
export function areForOtherDays(one: string, other: string): boolean {
  const undated = (id: string) => id.replace(/\d{4}-?\d\d-?\d\d([T -]\d[\d:-]*)?/, '*');
  return one !== other && undated(one) === undated(other);
}
