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

/** A wrong call or configuration. Trying again cannot help, so commands exit 2. */
export class UsageError extends Problem {}

/** One way out of some trouble. Its command is shown on a line of its own, to be copied whole. */
export interface Choice {
  /** Reads as the words before a colon. */
  label: string;
  command: string;
}

export interface ErrorDetails {
  what: string;
  remedy: string;
  choices?: Choice[];
  /** One word for the cause, for code to decide by and for the ledger. */
  kind?: string;
  /** The paths, or blob ids, that the remote objected to. */
  files?: string[];
  /** The end of a failed command's standard error, and of its standard output. */
  log?: string[];
  stdout?: string[];
}

/** Up to `most` lines of both streams, standard error last. Each has half of the room, and what the other leaves. */
export function lastPrinted({ log = [], stdout = [] }: ErrorDetails, most: number): string[] {
  const last = (lines: string[], amount: number) => lines.slice(Math.max(0, lines.length - amount));
  const complaints = last(log, most - Math.min(stdout.length, Math.floor(most / 2)));
  return [...last(stdout, most - complaints.length), ...complaints];
}

/** For a terminal or a log. */
export function choiceLines(choices: Choice[] = []): string[] {
  return choices.flatMap(({ label, command }) => [`${label}:`, `  ${command}`]);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function detailsOf(error: unknown): ErrorDetails {
  if (error instanceof Problem) return { what: error.what, remedy: error.remedy };
  return { what: `Unexpected error: ${messageOf(error)}.`, remedy: 'If it happens again, report it with this log.' };
}

export function describeError({ what, remedy, choices }: ErrorDetails): string {
  return [`${what} ${remedy}`.trim(), ...choiceLines(choices)].join('\n');
}
