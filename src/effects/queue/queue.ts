import type { QueueSettings, Settings } from '../../config/schema.js';
import { didYouMean, UsageError } from '../../messages/index.js';
import type { FieldLayout } from '../../tables/items.js';

export interface Queue extends QueueSettings {
  name: string;
  layout: FieldLayout;
  /** The limit that it shares, and every queue that draws on that. */
  shared?: { name: string; perDay: number; queues: string[] };
}

export function findQueue({ queues, budgets, timezone }: Settings, name: string): Queue {
  const settings = Object.hasOwn(queues, name) ? queues[name] : undefined;
  if (!settings) {
    throw new UsageError(
      `.github/holdfast.yml has no queue named ${name}.`,
      didYouMean(name, Object.keys(queues)) || 'Add it under `queues`.',
    );
  }
  const { budget } = settings;
  const sharing = Object.keys(queues).filter((other) => queues[other]?.budget === budget);
  return {
    ...settings,
    name,
    layout: { id: settings.id, notBefore: settings['not-before'], freshFrom: settings.fresh?.field, timezone },
    shared: budget ? { name: budget, perDay: Number(budgets[budget]?.['per-day']), queues: sharing } : undefined,
  };
}
