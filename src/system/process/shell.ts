/** A program and its arguments. */
export type Argv = [string, ...string[]];

/** The shell of a `run:` step. */
export function inBash(script: string): Argv {
  return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script];
}

/** One word is a script, as in `-- 'a | b'`; several are a command whose arguments no shell may reinterpret. */
export function commandFromWords(words: string[]): Argv {
  return words.length === 1 ? inBash(words[0] as string) : [...inBash('"$@"'), 'holdfast', ...words];
}
