/** A failure that a person can act on: what went wrong, then what to do about it. */
export class Problem extends Error {
  constructor(
    readonly what: string,
    readonly remedy: string,
  ) {
    super(`${what} ${remedy}`.trim());
  }
}

/** A wrong call or configuration. Trying again cannot help, so commands exit 2. */
export class UsageError extends Problem {}

export interface ErrorDetails {
  what: string;
  remedy: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function detailsOf(error: unknown): ErrorDetails {
  if (error instanceof Problem) return { what: error.what, remedy: error.remedy };
  return { what: `Unexpected error: ${messageOf(error)}.`, remedy: 'If it happens again, report it with this log.' };
}
