import type { QueueSettings, Settings } from '../../config/schema.js';
import { didYouMean, listed, UsageError } from '../../system/messages/index.js';
import { FilePattern } from '../../tables/file-pattern.js';
import type { FieldLayout } from '../../tables/items.js';

export interface Queue extends QueueSettings {
  name: string;
  layout: FieldLayout;
  /** Set if each row is a file. */
  pattern?: FilePattern;
  /** The other queues of its `dedupe-group`. */
  group: string[];
  configured: string[];
  /** The queue's budget, with every queue that shares it. */
  shared?: { name: string; perDay: number; queues: string[] };
}

export function findQueue({ queues, budgets, timezone }: Settings, name: string): Queue {
  const settings = Object.hasOwn(queues, name) ? queues[name] : undefined;
  if (!settings) {
    const names = Object.keys(queues);
    const remedy = didYouMean(name, names, `Add it under \`queues\`, which has ${listed(names) || 'none'}.`);
    throw new UsageError(`.github/holdfast.yml has no queue named ${name}.`, remedy);
  }
  const { id, ready, budget } = settings;
  const sharing = (key: 'budget' | 'dedupe-group') =>
    Object.keys(queues).filter((other) => settings[key] !== undefined && queues[other]?.[key] === settings[key]);
  return {
    ...settings,
    name,
    layout: { id, notBefore: settings['not-before'], freshFrom: settings.fresh?.field, ready, timezone },
    pattern: FilePattern.of(settings.file),
    configured: Object.keys(queues),
    group: sharing('dedupe-group').filter((other) => other !== name),
    shared: budget
      ? { name: budget, perDay: Number(budgets[budget]?.['per-day']), queues: sharing('budget') }
      : undefined,
  };
}

export function placeOfRows({ file, pattern }: Queue): string {
  return pattern?.folder ?? file;
}

export function holdsRows({ file, pattern }: Queue, path: string): boolean {
  return pattern ? pattern.matches(path) : path === file;
}
