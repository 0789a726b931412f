import { expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { abandoned, check, config, effects, failed, hoursAgo, jsonLines, ledger, succeeded } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { REPOSITORY } from '../rig/site.js';
import { OPEN } from './incidents.js';
import { issueCalls, webhookIn } from './listeners.js';

const PARENT = 'upstream/data';

/** The records of a repository in every kind of trouble. */
function troubled(repository: string): Record<string, string> {
  const common = { v: 1, timestamp: hoursAgo(2) };
  const gap = { job: 'stats', out: 'stats.jsonl', shard: [1, 1], missing: 1, named: [{ id: 'a', reason: '404' }] };
  return {
    ...config({
      queues: { posts: { file: 'posts.jsonl', 'max-attempts': 1 } },
      checks: {
        out: { type: 'output', job: 'post', count: 'sent' },
        arrived: { type: 'platform', queue: 'posts', run: 'echo 0' },
      },
    }),
    'posts.jsonl': rows('a', 'b'),
    ...ledger(
      { ...succeeded('post', 900, { sent: 3 }), repository },
      ...[3, 2, 1].map((hours) => failed('post', hours, { repository })),
    ),
    ...effects('once', 2, { ...abandoned('digest'), repository }),
    ...effects(
      'posts',
      2,
      { key: 'a', event: 'failed', repository },
      { key: 'b', event: 'claimed', repository },
      { key: 'b', event: 'sent', claim: '2-1', repository },
    ),
    '.holdfast/coverage/stats-jsonl/2026-01.jsonl': jsonLines([{ ...common, id: 'gap', repository, ...gap }]),
    '.holdfast/receipts/2026-01.jsonl': jsonLines([{ ...common, rescue: '900-1-a', paths: ['posts.jsonl'] }]),
  };
}

test('records that alert in their own repository raise nothing in a copy of it', async () => {
  const original = await check(await (await freshWorld(troubled(REPOSITORY))).laptop());
  const copy = await freshWorld(troubled(PARENT));
  const hook = await webhookIn(copy);

  const { code, summary } = await copy.run({ ...hook.inputs, run: 'holdfast check' });

  const alerts = Object.keys(original.levels).filter((name) => original.levels[name] === 'alert');
  expect(alerts).toEqual(['out', 'arrived', 'failures:post', 'held:once', 'held:posts', 'each:stats-jsonl']);
  expect({ code, issues: copy.api.issues, told: hook.received }).toEqual({ code: 0, issues: [], told: [] });
  expect(summary).toContain('has not reported `sent` in this repository yet');
});

test("a mirror forgets its parent's incidents, and leaves its own issue of that number alone", async () => {
  const world = await freshWorld();
  const hook = await webhookIn(world);
  const incidents = [{ ...OPEN, key: 'job:watch', repository: PARENT, issue: 1, notifiedAt: 1 }];
  const note = world.remote.commit({ 'note.json': JSON.stringify({ v: 1, incidents }) }, { branch: 'note' });
  world.remote.git('update-ref', 'refs/holdfast/notes/incidents', note);
  world.api.issues.push({ number: 1, title: 'A plan', body: '', state: 'open', labels: [], comments: [] });

  await world.run({ ...hook.inputs, run: 'true' });

  expect({ calls: issueCalls(world), told: hook.events() }).toEqual({ calls: ['GET'], told: [] });
  expect(world.remote.git('for-each-ref', 'refs/holdfast')).toBe('');
});
