import { expect, test } from '@jest/globals';
import { duringNextSend, freshOnce, once, passHours, story } from './scenarios.js';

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

test('a dry run skips the command, and an empty key is a wrong call', async () => {
  const { world, job } = await freshOnce();

  const dry = await job.cli(['once', 'digest', '--', 'touch', 'ran'], { env: { HOLDFAST_DRY_RUN: '1' } });
  const unnamed = await job.cli(['once', '', '--', 'touch', 'ran']);

  expect([dry.code, unnamed.code, job.read('ran'), world.git.pushes]).toEqual([0, 2, undefined, []]);
});
