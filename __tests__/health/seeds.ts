import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import type { LedgerRow } from '../../src/records/ledger.js';
import type { Finding } from '../../src/system/messages/finding.js';
import { lastTick } from '../../src/system/time/cron.js';
import type { Env } from '../rig/environment.js';
import { REPOSITORY } from '../rig/site.js';
import { HOUR } from '../rig/time.js';
import type { Clone, World } from '../rig/world.js';

export const CONFIG = '.github/holdfast.yml';

const ADMIN = '.github/workflows/admin.yml';
export const ADMIN_FORM = { [ADMIN]: readFileSync(`template/${ADMIN}`, 'utf8') };

export function hoursAgo(hours: number): string {
  return new Date(Date.now() - hours * HOUR).toISOString();
}

export function jsonLines(rows: object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

export function config(settings: object): Record<string, string> {
  return { [CONFIG]: stringify(settings) };
}

export function failed(job: string, hours: number, more: Partial<LedgerRow> = {}): LedgerRow {
  const timestamp = hoursAgo(hours);
  return {
    id: `${job}-${hours}`,
    job,
    stage: 'run',
    exitCode: 1,
    ok: false,
    timestamp,
    repository: REPOSITORY,
    ...more,
  };
}

export function succeeded(job: string, hours: number, report?: LedgerRow['report']): LedgerRow {
  return failed(job, hours, { exitCode: 0, ok: true, report });
}

/** The files that hold these rows. */
export function ledger(...rows: LedgerRow[]): Record<string, string> {
  const files: Record<string, string> = {};
  for (const row of rows) {
    const path = `.holdfast/ledger/${row.job}/${row.timestamp.slice(0, 7)}.jsonl`;
    files[path] = (files[path] ?? '') + jsonLines([row]);
  }
  return files;
}

type Event = { key: string; event: string } & Record<string, unknown>;

/** The file that holds these events, all of that many hours ago. */
export function effects(scope: string, hours: number, ...events: Event[]): Record<string, string> {
  const timestamp = hoursAgo(hours);
  const common = { v: 1, timestamp, job: 'post', run: '900', repository: REPOSITORY };
  return {
    [`.holdfast/effects/${scope}/${timestamp.slice(0, 10)}.jsonl`]: jsonLines(
      events.map((event, index) => ({ ...common, id: `${hours}-${index}`, ...event })),
    ),
  };
}

/** A claim whose run never came back. */
export function abandoned(key: string): Event {
  return { key, event: 'claimed', deadline: hoursAgo(1) };
}

/**
 * Tells GitHub of a workflow and of its scheduled runs, and returns its file. If the oldest of `runs` is a success, the
 * cron had fired punctually for a while before it.
 */
export function scheduled(
  world: World,
  job: string,
  cron: string,
  runs: [hours: number, conclusion: string][],
  state = 'active',
): Record<string, string> {
  const path = `.github/workflows/${job}.yml`;
  const workflowId = world.api.workflows.length + 1;
  world.api.workflows.push({ id: workflowId, path, name: job, state });
  const [oldest = 0, ending] = runs.toSorted(([one], [other]) => other - one)[0] ?? [];
  const earlier: typeof runs = [];
  for (let time = Date.now() - oldest * HOUR; ending === 'success' && earlier.length < 72; ) {
    time = lastTick([{ cron }], time - 1) as number;
    earlier.push([(Date.now() - time - 1000) / HOUR, ending]);
  }
  for (const [hours, conclusion] of [...runs, ...earlier]) {
    const run = { workflowId, event: 'schedule', status: 'completed', conclusion, createdAt: hoursAgo(hours) };
    world.api.runs.push({ id: world.api.runs.length + 1, ...run });
  }
  const jobs = { [job]: { uses: 'acme/holdfast/.github/workflows/run.yml@v1' } };
  return { [path]: stringify({ on: { schedule: [{ cron }] }, jobs }) };
}

/** What `holdfast check` says, by the name of the check. */
export async function check(clone: Clone, args: string[] = [], env?: Env) {
  const { code, stdout, stderr } = await clone.cli(['check', '--json', ...args], { env });
  if (!stdout) throw new Error(stderr);
  const findings: Finding[] = JSON.parse(stdout);
  return {
    code,
    levels: Object.fromEntries(findings.map((finding) => [finding.check, finding.level])),
    said: Object.fromEntries(
      findings.map(({ check, summary, evidence, remedy, choices = [] }) => [
        check,
        [summary, ...evidence, remedy, ...choices.map(({ command }) => command)].join('\n'),
      ]),
    ),
  };
}
