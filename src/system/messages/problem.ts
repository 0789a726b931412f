/** A failure that a person can act on: what went wrong, then what to do about it. */
export class Problem extends Error {
  constructor(
    readonly what: string,
    readonly remedy: string,
    cause?: unknown,
  ) {
    super(`${what} ${remedy}`.trim(), cause === undefined ? undefined : { cause });
  }
}

/** A mistake in the arguments or the configuration. A retry cannot help, so commands exit with 2. */
export class UsageError extends Problem {}

/** A failure that lasts until a person runs one of the `choices`. */
export class NeedsChoice extends Problem {
  constructor(
    what: string,
    remedy: string,
    readonly choices: Choice[],
  ) {
    super(what, remedy);
  }
}

/** A command that would resolve a problem. It is shown on a separate line, so that it can be copied whole. */
export interface Choice {
  /** Shown before the command, with a colon after it. */
  label: string;
  command: string;
}

/** The `kind` of a `NeedsChoice`. */
export const CHOICE = 'needs-choice';

export interface ProblemDetails {
  what: string;
  remedy: string;
  choices?: Choice[];
  /** One word for the cause, for code to decide by and for the ledger. */
  kind?: string;
  /** The paths, or blob ids, that the remote objected to. */
  files?: string[];
  /** The last lines of a failed command's standard error. `stdout` has those of its standard output. */
  log?: string[];
  stdout?: string[];
}

/** Up to `most` lines, standard error last. Each stream gets half of them, plus any that the other does not need. */
export function lastPrinted({ log = [], stdout = [] }: ProblemDetails, most: number): string[] {
  const last = (lines: string[], amount: number) => lines.slice(Math.max(0, lines.length - amount));
  const complaints = last(log, most - Math.min(stdout.length, Math.floor(most / 2)));
  return [...last(stdout, most - complaints.length), ...complaints];
}

export function choiceLines(choices: Choice[] = []): string[] {
  return choices.flatMap(({ label, command }) => [`${label}:`, `  ${command}`]);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function detailsOf(error: unknown): ProblemDetails {
  if (error instanceof NeedsChoice)
    return { what: error.what, remedy: error.remedy, choices: error.choices, kind: CHOICE };
  if (error instanceof Problem) return { what: error.what, remedy: error.remedy };
  return { what: `Unexpected error: ${messageOf(error)}.`, remedy: 'If it happens again, report it with this log.' };
}

export function describeError({ what, remedy, choices }: ProblemDetails): string {
  return [`${what} ${remedy}`.trim(), ...choiceLines(choices)].join('\n');
}
