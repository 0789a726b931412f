import type { Context } from '../config/context.js';
import { tellRun } from '../config/session.js';
import {
  describeError,
  log,
  maskReason,
  type ProblemDetails,
  shortened,
  withHostsOnly,
} from '../system/messages/index.js';

const LONGEST_QUOTE = 2000;

/** Prints why a command has failed, and tells its run, for the alert to quote if the job fails too. */
export function fail(context: Context | undefined, exitCode: number, details: ProblemDetails): void {
  log.error(describeError(details));
  quote(context, details);
  process.exitCode = exitCode;
}

export function quote(context: Context | undefined, { what, remedy, choices }: ProblemDetails): void {
  const fit = (text: string) => withHostsOnly(shortened(maskReason(text), LONGEST_QUOTE));
  const error = { what: fit(what), remedy: fit(remedy), choices };
  try {
    if (context) tellRun(context, { error });
  } catch {
    // It is in the log, and a full disk must not hide it there.
  }
}
