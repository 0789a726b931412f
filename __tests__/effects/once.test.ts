import { expect, test } from '@jest/globals';
import { duringNextSend, freshPlatform, once, passHours, story } from './scenarios.js';

async function freshOnce() {
  const { world, platform } = await freshPlatform();
  return { world, platform, job: await world.job() };
}

test('the claim is on the branch before the command runs, and a repeat prints the output instead', async () => {
  const { world, platform, job } = await freshOnce();
  const stale = await world.job();

  const [during, first] = await Promise.all([
    duringNextSend(platform, async () => story(world, 'once')),
    once(job, platform),
  ]);
  const repeat = await once(stale, platform);

  expect(during).toEqual(['claimed digest']);
  expect([first, repeat]).toMatchObject(Array(2).fill({ code: 0, stdout: '200 for digest\n' }));
  expect(platform.attempts).toEqual(['digest']);
  expect(world.git.pushes).toHaveLength(2);
});

test('"try later" permits another go, and a definite no is for good', async () => {
  const { platform, job } = await freshOnce();

  platform.treat = () => 'defer';
  const deferred = await once(job, platform);
  platform.treat = () => 'refuse';
  await once(job, platform);
  const repeat = await once(job, platform);

  expect(deferred).toMatchObject({ code: 1, stderr: expect.stringContaining('The next run tries again.') });
  expect(repeat).toMatchObject({ code: 1, stderr: expect.stringContaining('digest is rejected') });
  expect(platform.attempts).toHaveLength(2);
});

test('a doubt prints the commands that settle it, and they work as printed', async () => {
  const { platform, job } = await freshOnce();
  const key = "-today's digest";
  const send = () => job.cli(['once', '--', key, platform.send]);
  platform.treat = () => 'drop';

  const { code, stderr } = await send();
  platform.treat = () => 'accept';
  await job.sh(/^ +(holdfast .*pending.*)/m.exec(stderr)?.[1] ?? 'false');
  await send();

  expect(code).toBe(1);
  expect(platform.posts).toEqual([key]);
});

test('a yes from verify settles a doubt without another send', async () => {
  const { world, platform, job } = await freshOnce();
  platform.treat = () => 'accept-and-drop';

  const codes = [(await once(job, platform)).code, (await once(job, platform, '--verify', platform.verify)).code];

  expect(codes).toEqual([1, 0]);
  expect(story(world, 'once')).toEqual(['claimed digest', 'doubted digest', 'sent digest']);
  expect(platform.attempts).toHaveLength(1);
});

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

test('`--on-doubt retry` sends again once the claim has lapsed, and not before', async () => {
  const { world, platform, job } = await freshOnce();
  platform.treat = () => 'drop';
  await once(job, platform);
  platform.treat = () => 'accept';

  const early = await once(job, platform, '--on-doubt', 'retry');
  passHours(world, 1);
  const late = await once(job, platform, '--on-doubt', 'retry');

  expect([early.code, late.code]).toEqual([1, 0]);
  expect(platform.attempts).toHaveLength(2);
});

test('no claim, no effect', async () => {
  const { world, platform, job } = await freshOnce();
  world.git.rules.protect = ['main'];

  expect(await once(job, platform)).toMatchObject({ code: 1, stderr: expect.stringContaining('protected') });
  expect([platform.attempts, world.remote.rescues()]).toEqual([[], []]);
});

test('a claim whose reply was lost is recognised, and acted on once', async () => {
  const { world, platform, job } = await freshOnce();
  world.git.onPush = () => (world.git.pushes.length === 1 ? 'drop-reply' : undefined);

  expect((await once(job, platform)).code).toBe(0);
  expect(story(world, 'once')).toEqual(['claimed digest', 'sent digest']);
  expect(platform.attempts).toEqual(['digest']);
});

test('an outcome that cannot be pushed is rescued, and the next run brings it home before its job', async () => {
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

test('a dry run skips the command, and an empty key is a wrong call', async () => {
  const { world, job } = await freshOnce();

  const dry = await job.cli(['once', 'digest', '--', 'touch', 'ran'], { env: { HOLDFAST_DRY_RUN: '1' } });
  const unnamed = await job.cli(['once', '', '--', 'touch', 'ran']);

  expect([dry.code, unnamed.code, job.read('ran'), world.git.pushes]).toEqual([0, 2, undefined, []]);
});

test("a setting that holds git's output back does not hang it", async () => {
  const { platform, job } = await freshOnce();

  const { code } = await job.cli(['once', 'digest', '--', platform.send], { env: { GIT_FLUSH: '0' } });

  expect([code, platform.attempts]).toEqual([0, ['digest']]);
});
