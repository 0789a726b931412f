import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATHS } from '../config/config.js';
import { parseWorkflow } from '../config/workflow.js';
import { readWorkflowSources } from '../config/workflow-sources.js';
import { listed, UsageError } from '../system/messages/index.js';
import { CONFIG, configOf, findPart, PARTS, type Part, sectionsOf, templateFile } from './template.js';
import { usesIn } from './writers.js';

export interface Initialised {
  written: string[];
  /** They were there already. */
  kept: string[];
  /** What the new parts need in a configuration that was kept. */
  toAdd?: string;
}

/** Copies parts of the template into `root`, calling Holdfast at `uses`. It overwrites nothing that a person wrote. */
export function init(root: string, names: string[], uses = holdfastCalledIn(root)): Initialised {
  const withUses = callingHoldfastAt(uses);
  const parts = [...new Set([...names, 'admin'])].map(findPart);
  const statsOf = (file: string) => lstatSync(join(root, file), { throwIfNoEntry: false });
  const newParts = parts.filter(({ files }) => !files.every(statsOf));

  // A configuration that is still as it was written for one part can take in another.
  const present = statsOf(CONFIG)?.isFile() && readFileSync(join(root, CONFIG), 'utf8');
  const earlier = Object.values(PARTS).filter((part) => isConfigured(part) && present === withUses(configOf([part])));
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
  return { written, kept, toAdd: sectionsOf(lacking).join('').trimEnd() || undefined };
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
