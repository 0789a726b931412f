export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

export const DURATION_PATTERN = /^(\d+(?:\.\d+)?) ?([smhd])$/;

export function parseDuration(text: string): number {
  const [, amount, unit = ''] = DURATION_PATTERN.exec(text) ?? [];
  return Math.round(Number(amount) * Number(UNITS[unit]));
}

/** Uses the unit that suits `like`. Up to four days it uses hours, which is how people speak of a delay. */
export function formatDuration(ms: number, like = ms): string {
  const unit = like >= 4 * DAY ? 'd' : like >= HOUR ? 'h' : like >= 2 * MINUTE || like === MINUTE ? 'm' : 's';
  return `${Number((ms / Number(UNITS[unit])).toFixed(1))}${unit}`;
}
