import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isExcluding } from '../git/trees.js';
import type { Settings } from './schema.js';

export const CONFIG_PATHS = ['.github/holdfast.yml', '.github/holdfast.yaml'];

export interface Config extends Settings {
  /** The folder in which the configuration's commands run. */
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

/** Whether a pathspec names holdfast.yml explicitly. A wildcard or a folder that contains the file does not count. */
export function namesConfiguration(pathspecs: string[]): boolean {
  return pathspecs.some((pathspec) => /holdfast\.y/.test(pathspec) && !isExcluding(pathspec));
}

export interface ConfigFile {
  root: string;
  path: string;
  /** In base64, so that JSON can hold the file whatever its encoding. */
  content: string;
}

/** Reads the file from the first of `roots` that has it. */
export function findConfigFile(...roots: (string | undefined)[]): ConfigFile | undefined {
  for (const root of roots.filter((folder) => folder !== undefined)) {
    const path = CONFIG_PATHS.find((candidate) => existsSync(join(root, candidate)));
    if (path) return { root, path, content: readFileSync(join(root, path), 'base64') };
  }
  return undefined;
}

export async function loadConfig(...roots: (string | undefined)[]): Promise<Config> {
  const file = findConfigFile(...roots);
  return file ? parseConfig(file) : { ...DEFAULT_SETTINGS, root: roots.find(Boolean) ?? '.' };
}

export async function parseConfig({ root, path, content }: ConfigFile): Promise<Config> {
  return { ...(await import('./parse.js')).parseSettings(Buffer.from(content, 'base64'), path), root };
}
