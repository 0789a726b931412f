import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATHS } from '../config/config.js';
import { parseWorkflow } from '../config/workflow.js';
import { readWorkflowSources } from '../config/workflow-sources.js';
import { didYouMean, listed, UsageError } from '../system/messages/index.js';
import { usesIn } from './writers.js';

const CONFIG = '.github/holdfast.yml';

interface Part {
  files: string[];
  /** The part's keys in the template's holdfast.yml, which all parts share. A dot leads to a key one level down. */
  keys: string[];
}

const PARTS: Record<string, Part> = {
  scrape: { files: ['.github/workflows/scrape.yml'], keys: ['checks'] },
  post: {
    files: [
      '.github/workflows/post.yml',
      ...['queue.jsonl', 'platform.mjs', 'gate.mjs', 'send.mjs', 'verify.mjs'].map((file) => `poster/${file}`),
    ],
    keys: ['queues.posts', 'skip-checks'],
  },
  agent: {
    files: ['.github/workflows/agent.yml', ...['write.sh', 'validate.sh', 'post.mjs'].map((file) => `agent/${file}`)],
    keys: ['queues.drafts', 'budgets'],
  },
  watchdog: { files: ['.github/workflows/watchdog.yml'], keys: [] },
  admin: { files: ['.github/workflows/admin.yml'], keys: [] },
};

/** This file is bundled into dist/, and template/ is beside that folder. */
const TEMPLATE = new URL('../template/', import.meta.url);

interface Initialised {
  written: string[];
  /** The files that existed already. */
  kept: string[];
  /** The keys that the new parts need in a configuration file that was kept. */
  toAdd?: string;
}

/** Copies parts of the template into `root`, calling Holdfast at `uses`. It never overwrites what a person wrote. */
export function init(root: string, names: string[], uses = holdfastCalledIn(root)): Initialised {
  const withUses = callingHoldfastAt(uses);
  const parts = [...new Set([...names, 'admin'])].map(findPart);
  const statsOf = (file: string) => lstatSync(join(root, file), { throwIfNoEntry: false });
  const newParts = parts.filter(({ files }) => !files.every(statsOf));

  // A configuration file that `init` wrote for some parts, and that nobody has edited, may be rewritten to add another.
  const present = statsOf(CONFIG)?.isFile() && readFileSync(join(root, CONFIG), 'utf8');
  const found = Object.values(PARTS).filter(
    (part) => present && sectionsOf([part]).some((one) => present.includes(one)),
  );
  const earlier = present === withUses(configOf(found)) ? found : [];
  const grows = earlier.length > 0 && parts.some((part) => isConfigured(part) && !earlier.includes(part));

  const files = [...parts.flatMap((part) => part.files), ...(parts.some(isConfigured) ? [CONFIG] : [])];
  // A new holdfast.yml would hide a holdfast.yaml.
  const kept = files.filter((file) => (file === CONFIG ? !grows && CONFIG_PATHS.some(statsOf) : statsOf(file)));
  const written = files.filter((file) => !kept.includes(file));
  for (const file of written) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), withUses(file === CONFIG ? configOf([...earlier, ...parts]) : templateFile(file)));
  }
  const lacking = kept.includes(CONFIG) ? newParts.filter((part) => !earlier.includes(part)) : [];
  return { written, kept, toAdd: configOf(lacking).replace(configOf([]), '').trimEnd() || undefined };
}

function isConfigured({ keys }: Part): boolean {
  return keys.length > 0;
}

function holdfastCalledIn(root: string): string {
  const calls = readWorkflowSources(root).map(parseWorkflow).flatMap(usesIn);
  const named = calls.flatMap(({ uses }) => /^([\w-]+\/[\w.-]+)[^@]*(@.+)/.exec(uses)?.slice(1).join('') ?? []);
  const [only, ...others] = new Set(named);
  if (only && others.length === 0) return only;
  throw new UsageError(
    only ? `The workflows call ${listed([only, ...others])}.` : 'No workflow says which Holdfast to call.',
    'Name one with --uses, as in `--uses acme/holdfast@v1`.',
  );
}

function callingHoldfastAt(uses: string): (text: string) => string {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@([\w./-]+)$/.exec(uses) ?? [];
  if (!repository || !ref || repository.startsWith('OWNER/')) {
    throw new UsageError(
      `--uses is "${uses}".`,
      'Expected the owner/repo@ref that publishes Holdfast, such as acme/holdfast@v1.',
    );
  }
  return (text) => text.replace(/OWNER\/holdfast(\S*?[@/])v1\b/g, (_all, path) => repository + path + ref);
}

function findPart(name: string): Part {
  if (Object.hasOwn(PARTS, name)) return PARTS[name] as Part;
  throw new UsageError(`There is no part named ${name}.`, didYouMean(name, Object.keys(PARTS)));
}

function templateFile(file: string): string {
  return readFileSync(new URL(file, TEMPLATE), 'utf8');
}

/** The template's holdfast.yml without the keys of other parts. */
function configOf(parts: Part[]): string {
  const others = Object.values(PARTS).filter((part) => !parts.includes(part));
  const rest = sectionsOf(others).reduce((text, section) => text.replace(section, ''), templateFile(CONFIG));
  return rest.replace(/^[\w-]+:\n(?! )/gm, '');
}

/** The text of each key of these parts, with the comment above it. */
function sectionsOf(parts: Part[]): string[] {
  return parts
    .flatMap(({ keys }) => keys)
    .map((path) => {
      const [key, indent] = path.includes('.') ? [path.split('.')[1], '  '] : [path, ''];
      const pattern = new RegExp(`^(${indent}#.*\\n)*${indent}${key}:.*\\n(${indent} .*\\n)*`, 'm');
      return pattern.exec(templateFile(CONFIG))?.[0] ?? '';
    });
}
