const INTERPRETERS = 'node|python[\\d.]*|bash|sh|source|\\.|ruby|perl|php|bun(?: run)?|deno run|uv run|npx tsx|tsx';
const COMMAND = new RegExp(
  `(?:^|[;&|(\\n]| -- )[ \\t]*(?:\\w+=\\S* +)*(?:(?:${INTERPRETERS}) +(?:-\\S+ +)*)*["']?([\\w./-]+)`,
  'g',
);

/** The files that a shell command plainly runs, by itself or through an interpreter. What those load is not known. */
export function programsIn(script: string): string[] {
  return [...script.matchAll(COMMAND)].map(([, file = '']) => file);
}
