import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Api } from '../github/api.js';
import { hasDeployed } from '../github/settings.js';
import type { Diagnosis } from './diagnosis.js';

const FILE = 'vercel.json';

const IGNORE_COMMAND = `git log -1 --format=%s | grep -qF '[skip ci]'`;

/** Other hosts obey the `[skip ci]` in Holdfast's commits of records. Vercel ignores it, and builds every branch. */
export async function diagnoseVercel(root: string, api: Api | undefined): Promise<Diagnosis[]> {
  const settings = existsSync(join(root, FILE)) ? readFileSync(join(root, FILE), 'utf8') : undefined;
  if (/"ignoreCommand"|"deploymentEnabled"\s*:\s*false/.test(settings ?? '')) return [];
  const isUsed =
    settings !== undefined || existsSync(join(root, '.vercel')) || (api && (await hasDeployed(api, 'vercel[bot]')));
  if (!isUsed) return [];
  const what =
    "Vercel builds every push to every branch and ignores `[skip ci]`, so each of Holdfast's claims and records is a deployment.";
  const fix = `In the Vercel project, set Ignored Build Step to \`${IGNORE_COMMAND}\`. \`ignoreCommand\` in ${FILE} does the same, but only on branches that have that file.`;
  return [{ level: 'warning', file: FILE, what, fix }];
}
