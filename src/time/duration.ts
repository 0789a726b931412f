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

/** Hours are kept up to four days, because that is how lag is spoken of. */
export function formatDuration(ms: number): string {
  const unit = ms >= 4 * DAY ? 'd' : ms >= HOUR ? 'h' : ms >= 2 * MINUTE || ms === MINUTE ? 'm' : 's';
  return `${Number((ms / Number(UNITS[unit])).toFixed(1))}${unit}`;
}
