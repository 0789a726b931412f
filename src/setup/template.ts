import { readFileSync } from 'node:fs';
import { didYouMean, UsageError } from '../system/messages/index.js';

export const CONFIG = '.github/holdfast.yml';

export interface Part {
  files: string[];
  /** Its keys in the template's configuration, which the parts share. */
  keys: string[];
}

export const PARTS: Record<string, Part> = {
  scrape: { files: ['.github/workflows/scrape.yml'], keys: ['checks'] },
  post: {
    files: [
      '.github/workflows/post.yml',
      ...['queue.jsonl', 'platform.mjs', 'gate.mjs', 'send.mjs', 'verify.mjs'].map((file) => `poster/${file}`),
    ],
    keys: ['queues', 'skip-checks'],
  },
  watchdog: { files: ['.github/workflows/watchdog.yml'], keys: [] },
  admin: { files: ['.github/workflows/admin.yml'], keys: [] },
};

/** Beside dist/, which this file is bundled into. */
const TEMPLATE = new URL('../template/', import.meta.url);

export function findPart(name: string): Part {
  if (Object.hasOwn(PARTS, name)) return PARTS[name] as Part;
  throw new UsageError(`There is no part named ${name}.`, didYouMean(name, Object.keys(PARTS)));
}

export function templateFile(file: string): string {
  return readFileSync(new URL(file, TEMPLATE), 'utf8');
}

/** The template's configuration, less what belongs to other parts. */
export function configOf(parts: Part[]): string {
  const others = Object.values(PARTS).filter((part) => !parts.includes(part));
  return sectionsOf(others).reduce((text, section) => text.replace(section, ''), templateFile(CONFIG));
}

/** The lines of their keys, each with the comment above it. */
export function sectionsOf(parts: Part[]): string[] {
  const patterns = parts.flatMap(({ keys }) => keys).map((key) => new RegExp(`^(#.*\\n)*${key}:.*\\n( .*\\n)*`, 'm'));
  return patterns.map((pattern) => pattern.exec(templateFile(CONFIG))?.[0] ?? '');
}
