import type { RunIdentity } from '../../config/run-identity.js';
import type { Finding } from '../../system/messages/index.js';
import { formatDuration } from '../../system/time/duration.js';
import type { CheckContext } from '../check-context.js';

/** The most rows, keys or results that one finding lists. */
export const MOST_NAMED = 10;

export type CheckResult = Omit<Finding, 'check' | 'evidence'> & { evidence?: string[] };

export interface Checker<Settings> {
  /** Throws if the check's input cannot be read. */
  judge(settings: Settings, context: CheckContext): Promise<CheckResult>;
  /** For `--prove`: returns a copy of the context with the fault that the check should notice, and describes it. */
  sabotage(settings: Settings, context: CheckContext): Promise<{ context: CheckContext; how: string }>;
}

/** The identity on the records that `--prove` makes up. */
export function proofIdentity({ inputs }: CheckContext, job = 'proof'): RunIdentity {
  return { job, run: 'proof', attempt: '1', repository: inputs.own.name };
}

export function ago(time: number, now: number): string {
  return `${formatDuration(Math.max(0, now - time))} ago`;
}
