import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from './schema.js';

export const CONFIG_PATHS = ['.github/holdfast.yml', '.github/holdfast.yaml'];

export interface Config extends Settings {
  /** Where its commands start. */
  root: string;
}

export const DEFAULT_SETTINGS: Settings = {
  writer: 'ci',
  'state-branch': false,
  timezone: 'UTC',
  alerts: { 'log-lines': 0 },
  budgets: {},
  queues: {},
  checks: {},
  'skip-checks': [],
};

/** From the first of `roots` that has the file: the written clone, then the one that the job's code is in. */
export async function loadConfig(...roots: (string | undefined)[]): Promise<Config> {
  const folders = roots.filter((root) => root !== undefined);
  for (const root of folders) {
    const path = CONFIG_PATHS.find((candidate) => existsSync(join(root, candidate)));
    if (path) return { ...(await import('./parse.js')).parseSettings(readFileSync(join(root, path)), path), root };
  }
  return { ...DEFAULT_SETTINGS, root: folders[0] ?? '.' };
}
