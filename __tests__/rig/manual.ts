import { readFileSync } from 'node:fs';

/** A page's fenced blocks in one language, by the `##` heading that they stand under. */
export function blocksOf(page: string, language = 'yaml'): Map<string, string[]> {
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms');
  const sections = readFileSync(page, 'utf8').split(/^## /m).slice(1);
  return new Map(
    sections.map((section) => [
      section.slice(0, section.indexOf('\n')),
      [...section.matchAll(fenced)].map(([, block = '']) => block),
    ]),
  );
}
