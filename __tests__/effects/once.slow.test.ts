import { expect, test } from '@jest/globals';
import { duringNextSend, freshOnce, once, passHours, story } from './scenarios.js';

test('after a runner dies, a no from verify permits a new send only ten minutes past the deadline', async () => {
  const { world, platform, job } = await freshOnce();
  const retry = () => once(job, platform, '--verify', platform.verify);
  await (await world.job()).cli(['once', 'digest', '--timeout', '4m', '--', 'kill -9 $PPID']);

  passHours(world, 10 / 60);
  expect(await retry()).toMatchObject({ code: 0, stderr: 'Another run has claimed digest.\n' });
  passHours(world, 6 / 60);
  expect((await once(job, platform)).stderr).toContain('digest is in doubt: its run ended without an outcome');
  expect(platform.attempts).toEqual([]);

  expect((await retry()).code).toBe(0);
  expect(platform.attempts).toEqual(['digest']);
});

test('a claim whose reply was lost is recognised, and acted on once', async () => {
  const { world, platform, job } = await freshOnce();
  world.git.onPush = () => (world.git.pushes.length === 1 ? 'drop-reply' : undefined);

  expect((await once(job, platform)).code).toBe(0);
  expect(story(world, 'once')).toEqual(['claimed digest', 'sent digest']);
  expect(platform.attempts).toEqual(['digest']);
});

test('an outcome that cannot be pushed is rescued, and the next run lands it before its job', async () => {
  const { world, platform, job } = await freshOnce();

  const [, first] = await Promise.all([
    duringNextSend(platform, async () => world.git.rules.protect.push('main')),
    once(job, platform),
  ]);
  world.git.rules.protect = [];
  const next = await world.run({ run: 'holdfast once digest -- false' });

  expect(first).toMatchObject({ code: 1, stderr: expect.stringContaining('is kept in holdfast/rescue/') });
  expect(next).toMatchObject({ code: 0, log: expect.stringContaining('200 for digest') });
  expect(story(world, 'once')).toEqual(['claimed digest', 'sent digest']);
});

test("a setting that holds git's output back does not hang it", async () => {
  const { platform, job } = await freshOnce();

  const { code } = await job.cli(['once', 'digest', '--', platform.send], { env: { GIT_FLUSH: '0' } });

  expect({ code, attempts: platform.attempts }).toEqual({ code: 0, attempts: ['digest'] });
});
