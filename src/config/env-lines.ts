const ASSIGNMENT = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*(=|<<)(.*)$/s;

export type EnvLines = { variables: Record<string, string> } | { expected: string };

/** Reads `NAME=value` and `NAME<<END` blocks, as in GITHUB_ENV. A mistake is named by line, as the text may be secret. */
export function parseEnvLines(text: string): EnvLines {
  const lines = text.split(/\r?\n/);
  const variables: Record<string, string> = {};
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as string;
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name, operator, rest = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name)
      return { expected: `NAME=value on line ${index + 1}; a value of several lines goes in a NAME<<END block` };
    if (operator === '=') variables[name] = rest;
    else {
      const end = lines.indexOf(rest.trim(), index + 1);
      if (end < 0) return { expected: `a line that closes the block opened on line ${index + 1}` };
      variables[name] = lines.slice(index + 1, end).join('\n');
      index = end;
    }
  }
  return { variables };
}
