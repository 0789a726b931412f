export type Argv = [string, ...string[]];

/** Runs a script with the options that Actions uses for `shell: bash`. */
export function inBash(script: string): Argv {
  return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script];
}

/** A single word is a script, as in `-- 'a | b'`. Several words are a command whose arguments are passed as is. */
export function commandFromWords(words: string[]): Argv {
  return words.length === 1 ? inBash(words[0] as string) : [...inBash('"$@"'), 'holdfast', ...words];
}
