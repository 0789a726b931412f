import type { RunIdentity } from '../../config/run-identity.js';
import type { Finding } from '../../system/messages/index.js';
import { formatDuration } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';

/** How many rows, keys or results a finding names. */
export const MOST_NAMED = 10;

export type CheckResult = Omit<Finding, 'check' | 'evidence'> & { evidence?: string[] };

export interface Checker<Settings> {
  /** Throws if it cannot read its input. */
  judge(settings: Settings, context: CheckContext): Promise<CheckResult>;
  /** A copy of the context, broken in the way that the check exists to notice, and how. */
  sabotage(settings: Settings, context: CheckContext): Promise<{ context: CheckContext; how: string }>;
}

/** Who the records that a proof makes up are from. */
export function proofIdentity({ inputs }: CheckContext, job = 'proof'): RunIdentity {
  return { job, run: 'proof', attempt: '1', repository: inputs.own.name };
}

export function ago(time: number, now: number): string {
  return `${formatDuration(Math.max(0, now - time))} ago`;
}
