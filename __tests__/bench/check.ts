import assert from 'node:assert/strict';
import type { Finding } from '../../src/system/messages/finding.js';
import { REPOSITORY } from '../rig/site.js';
import type { Files } from '../rig/world.js';
import { measureCommand } from './command.js';
import { heading } from './figures.js';
import type { Options } from './options.js';
import { withRepository } from './repository.js';
import { printCost } from './usage.js';
import { jsonLines, momentOfYear } from './year.js';

const ROWS = 100_000;
const JOBS = ['watch', 'post', 'stats', 'digest'];
const LAST_FAILURES = 12;

export function check({ rounds }: Options): Promise<void> {
  return withRepository(ledgerFiles(), async (world) => {
    heading('a year of ledger: 100,000 rows of four jobs');
    const { workflows, runs } = world.api;
    workflows.push({ id: 1, path: '.github/workflows/watch.yml', name: 'watch', state: 'active' });
    runs.push({
      id: 1,
      workflowId: 1,
      event: 'schedule',
      status: 'completed',
      conclusion: 'success',
      createdAt: new Date(),
    });

    const costs = await measureCommand<Finding[]>(await world.job(), {
      rounds,
      args: ['check'],
      env: { GH_TOKEN: world.token },
      exitCode: 1,
      verify(findings) {
        const concerns = findings.filter(({ level }) => level !== 'ok').map(({ summary }) => summary);
        assert.deepEqual(concerns, [`post has failed ${LAST_FAILURES} times in a row.`]);
        assert.equal(findings.filter(({ check: name }) => /^(failures|output):/.test(name)).length, 2 * JOBS.length);
      },
    });
    printCost(costs, { ms: 2000 });
  });
}

/** Failures are scattered over all but the last weeks, and one job ends in a streak of them. */
function ledgerFiles(): Files {
  const now = Date.now();
  const rows = Array.from({ length: ROWS }, (_, index) => {
    const job = JOBS[index % JOBS.length];
    const isScattered = index % 21 === 0 && index < 0.9 * ROWS;
    const ok = !isScattered && !(job === 'post' && index >= ROWS - LAST_FAILURES * JOBS.length);
    return {
      v: 1,
      id: `${index}-1-0123456789`,
      job,
      stage: 'run',
      exitCode: ok ? 0 : 1,
      timestamp: momentOfYear(index, ROWS, now),
      ok,
      run: String(index),
      report: ok ? { sent: 1 + (index % 5), tool: '2.1.4' } : undefined,
      repository: REPOSITORY,
    };
  });
  return jsonLines(rows, ({ job, timestamp }) => `.holdfast/ledger/${job}/${timestamp.slice(0, 7)}.jsonl`);
}
