import type { Finding } from '../../messages/index.js';
import { formatDuration } from '../../time/duration.js';
import type { CheckContext } from '../check-context.js';

export type CheckResult = Omit<Finding, 'check' | 'evidence'> & { evidence?: string[] };

export interface Checker<Settings> {
  /** Throws if it cannot read its input. */
  judge(settings: Settings, context: CheckContext): Promise<CheckResult>;
  /** A copy of the context, broken in the way that the check exists to notice, and how. */
  sabotage(settings: Settings, context: CheckContext): Promise<{ context: CheckContext; how: string }>;
}

export function ago(time: number, now: number): string {
  return `${formatDuration(Math.max(0, now - time))} ago`;
}
