import type { Context } from '../context/context.js';
import { tellRun } from '../context/session.js';
import { describeError, type ErrorDetails, log, mask, withHostsOnly } from '../messages/index.js';

/** Prints why a command has failed, and tells its run, for the alert to quote if the job fails too. */
export function fail(context: Context | undefined, exitCode: number, details: ErrorDetails): void {
  log.error(describeError(details));
  quote(context, details);
  process.exitCode = exitCode;
}

export function quote(context: Context | undefined, { what, remedy, choices }: ErrorDetails): void {
  const error = { what: withHostsOnly(mask(what)), remedy: withHostsOnly(mask(remedy)), choices };
  try {
    if (context) tellRun(context, { error });
  } catch {
    // It is in the log, and a full disk must not hide it there.
  }
}
