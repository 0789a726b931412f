import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATHS } from '../config/config.js';
import { didYouMean, UsageError } from '../messages/index.js';

const CONFIG = '.github/holdfast.yml';

const PARTS = {
  scrape: ['.github/workflows/scrape.yml', CONFIG],
  post: [
    '.github/workflows/post.yml',
    CONFIG,
    ...['queue.jsonl', 'platform.mjs', 'gate.mjs', 'send.mjs', 'verify.mjs'].map((file) => `poster/${file}`),
  ],
  watchdog: ['.github/workflows/watchdog.yml'],
};

/** The keys of the template's configuration that belong to one part. */
const OWN_KEYS: Record<string, string[]> = { scrape: ['checks'], post: ['queues', 'skip-checks'] };

/** Beside dist/, which this file is bundled into. */
const TEMPLATE = new URL('../template/', import.meta.url);

export interface Initialised {
  written: string[];
  /** They were there already. */
  kept: string[];
  /** What the new parts need in a configuration that was kept. */
  toAdd?: string;
}

/** Copies parts of the template into `root`, calling Holdfast at `uses`. It overwrites nothing that a person wrote. */
export function init(root: string, parts: string[], uses: string): Initialised {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@([\w./-]+)$/.exec(uses) ?? [];
  if (!repository || !ref || repository.startsWith('OWNER/')) {
    throw new UsageError(
      `--uses is "${uses}".`,
      'Expected the owner/repo@ref that publishes Holdfast, such as acme/holdfast@v1.',
    );
  }
  const calling = (text: string) =>
    text.replace(/OWNER\/holdfast(\S*?[@/])v1\b/g, (_all, path) => repository + path + ref);
  const files = [...new Set(parts.flatMap(filesOf))];
  const isThere = (file: string) => lstatSync(join(root, file), { throwIfNoEntry: false }) !== undefined;
  const fresh = parts.filter(
    (part) =>
      !filesOf(part)
        .filter((file) => file !== CONFIG)
        .every(isThere),
  );

  // A configuration that is still as `init` wrote it for one part can take in the other.
  const present =
    lstatSync(join(root, CONFIG), { throwIfNoEntry: false })?.isFile() && readFileSync(join(root, CONFIG), 'utf8');
  const earlier = Object.keys(OWN_KEYS).filter((part) => present === calling(configOf([part])));
  const grows = earlier.length > 0 && parts.some((part) => OWN_KEYS[part] && !earlier.includes(part));
  // A new holdfast.yml would hide a holdfast.yaml.
  const kept = files.filter((file) => (file === CONFIG ? !grows && CONFIG_PATHS.some(isThere) : isThere(file)));
  const written = files.filter((file) => !kept.includes(file));
  for (const file of written) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), calling(file === CONFIG ? configOf([...earlier, ...parts]) : templateFile(file)));
  }
  const toAdd = kept.includes(CONFIG) ? sectionsOf(fresh).join('').trimEnd() : '';
  return { written, kept, toAdd: toAdd || undefined };
}

function configOf(parts: string[]): string {
  const others = Object.keys(OWN_KEYS).filter((part) => !parts.includes(part));
  return sectionsOf(others).reduce((text, section) => text.replace(section, ''), templateFile(CONFIG));
}

/** Each with the comment above it. */
function sectionsOf(parts: string[]): string[] {
  const sectionOf = (key: string) =>
    new RegExp(`^(#.*\\n)*${key}:.*\\n( .*\\n)*`, 'm').exec(templateFile(CONFIG))?.[0] ?? '';
  return parts.flatMap((part) => OWN_KEYS[part] ?? []).map(sectionOf);
}

function templateFile(file: string): string {
  return readFileSync(new URL(file, TEMPLATE), 'utf8');
}

function filesOf(part: string): string[] {
  if (Object.hasOwn(PARTS, part)) return PARTS[part as keyof typeof PARTS];
  throw new UsageError(`There is no part named ${part}.`, didYouMean(part, Object.keys(PARTS)));
}
