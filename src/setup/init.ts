import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATHS } from '../config/config.js';
import { didYouMean, UsageError } from '../messages/index.js';

const PARTS = {
  scrape: ['.github/workflows/scrape.yml'],
  post: [
    '.github/workflows/post.yml',
    '.github/holdfast.yml',
    ...['queue.jsonl', 'platform.mjs', 'gate.mjs', 'send.mjs', 'verify.mjs'].map((file) => `poster/${file}`),
  ],
  watchdog: ['.github/workflows/watchdog.yml'],
};

/** Beside dist/, which this file is bundled into. */
const TEMPLATE = new URL('../template/', import.meta.url);

export interface Initialised {
  written: string[];
  /** They were there already. */
  kept: string[];
}

/** Copies parts of the template into `root`, calling Holdfast at `uses`. It overwrites nothing. */
export function init(root: string, parts: string[], uses: string): Initialised {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@([\w./-]+)$/.exec(uses) ?? [];
  if (!repository || !ref || repository.startsWith('OWNER/')) {
    throw new UsageError(
      `--uses is "${uses}".`,
      'Expected the owner/repo@ref that publishes Holdfast, such as acme/holdfast@v1.',
    );
  }
  const files = [...new Set(parts.flatMap(filesOf))];
  const isThere = (file: string) => lstatSync(join(root, file), { throwIfNoEntry: false }) !== undefined;
  // A new holdfast.yml would hide a holdfast.yaml.
  const kept = files.filter((file) => (CONFIG_PATHS.includes(file) ? CONFIG_PATHS : [file]).some(isThere));
  const written = files.filter((file) => !kept.includes(file));
  for (const file of written) {
    const text = templateFile(file).replace(/OWNER\/holdfast(\S*?[@/])v1\b/g, (_all, path) => repository + path + ref);
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text, { flag: 'wx' });
  }
  return { written, kept };
}

export function templateFile(file: string): string {
  return readFileSync(new URL(file, TEMPLATE), 'utf8');
}

function filesOf(part: string): string[] {
  if (Object.hasOwn(PARTS, part)) return PARTS[part as keyof typeof PARTS];
  throw new UsageError(`There is no part named ${part}.`, didYouMean(part, Object.keys(PARTS)));
}
