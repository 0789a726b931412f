import { expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { config, effects, hoursAgo, ledger, scheduled, succeeded } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';

test('exit 3 alerts, and status shows a live schedule beside failed runs and an empty platform', async () => {
  const world = await freshWorld();
  world.remote.commit({
    ...config({
      queues: { dms: { file: 'dms.jsonl' } },
      checks: { arrived: { type: 'platform', queue: 'dms', run: 'echo 0' } },
    }),
    'dms.jsonl': rows('a'),
    ...effects('dms', 5, { key: 'a', event: 'claimed' }, { key: 'a', event: 'sent', claim: '5-0' }),
    ...scheduled(world, 'post', '0 * * * *', [[5, 'success']]),
  });

  await world.run({ run: 'holdfast stage gate; exit 3' }, { workflow: 'post.yml' });
  const status = await (await world.laptop()).cli(['status'], { env: { GH_TOKEN: world.token } });

  expect(world.api.issues).toMatchObject([{ title: 'Holdfast: post failed at gate (exit 3).' }]);
  expect(status.code).toBe(0);
  expect(status.stdout).toMatch(/^post +succeeded .* WARN failed at gate \(exit 3\).* ALERT platform has 0 of 1 sent/m);
});

test('three days without output alert from a green run, whose drain shows what holds it back', async () => {
  const queue = { file: 'dms.jsonl', 'not-before': 'at', 'per-day': 10, budget: 'account', send: 'true' };
  const world = await freshWorld({
    ...config({ budgets: { account: { 'per-day': 20 } }, queues: { dms: queue } }),
    'dms.jsonl': JSON.stringify({ id: 'a', at: hoursAgo(-50) }),
    ...ledger(succeeded('watch', 73, { sent: 6 })),
  });

  const { code, log, summary } = await world.run({ run: 'holdfast queue drain dms' });

  expect(code).toBe(0);
  expect(world.api.issues).toMatchObject([{ title: 'Holdfast: watch has produced nothing for 73h.' }]);
  expect(summary).toMatch(/\| watch \| .* \| ✅ 0 failures in 7d \| ❌ nothing for 73h/);
  for (const fact of [/sendable/, /0\D+10\b/, /0\D+20\b/, /batch/, /held/]) expect(log).toMatch(fact);
});
