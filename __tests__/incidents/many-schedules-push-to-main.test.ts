import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { append, rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';

test('the workflow queues its runs and cancels none', () => {
  const workflow = parse(readFileSync('.github/workflows/run.yml', 'utf8'));
  const [job] = Object.values<{ concurrency?: object }>(workflow.jobs);

  expect(job?.concurrency ?? workflow.concurrency).toMatchObject({ 'cancel-in-progress': false, queue: 'max' });
});

test('jobs that started on one commit all land, a refused one too, and the ledger says where runs failed', async () => {
  const world = await freshWorld();
  const [poll, digest, post] = [
    await world.job({ workflow: 'poll.yml' }),
    await world.job({ workflow: 'digest.yml' }),
    await world.job({ workflow: 'post.yml' }),
  ];

  world.git.rules.ruleset = ['main'];
  const refused = await poll.step({ run: append('poll') });
  world.git.rules.ruleset = [];
  await digest.step({ run: `${append('digest')}; holdfast stage fetch; exit 22` });
  await post.step({ run: append('post') });

  expect(refused.outputs.outcome).toBe('rescued');
  expect(world.remote.read('rows.jsonl')).toBe(rows('poll', 'digest', 'post'));
  expect(JSON.parse((await post.cli(['ledger', '--json'])).stdout)).toMatchObject({
    failures: 2,
    byStage: { push: 1, fetch: 1 },
    byJob: { poll: 1, digest: 1 },
  });
});

test('an older ledger of four fields shows that most failures were pushes, and one poller had most', async () => {
  const stages: string[] = [...Array(46).fill('push'), ...Array(24).fill('fetch'), 'post', 'post'];
  const lines = stages.map((stage, index) =>
    JSON.stringify({ job: index < 60 ? 'poll' : 'digest', stage, exitCode: 1, timestamp: '2026-07-01 03:37:16' }),
  );
  const laptop = await (await freshWorld({ 'failures.jsonl': lines.join('\n') })).laptop();

  const { stdout } = await laptop.cli(['ledger', 'failures.jsonl']);

  expect(stdout).toContain('72 failures\nby stage: push 46, fetch 24, post 2\nby job: poll 60, digest 12');
});
