import { expect, test } from '@jest/globals';
import {
  drain,
  duringNextPush,
  duringNextSend,
  freshPlatform,
  freshQueue,
  jsonl,
  numbered,
  once,
  passHours,
  queue,
  story,
} from './scenarios.js';

test('a post that the platform accepted before the command timed out is never sent again', async () => {
  const { world, platform, job } = await freshQueue(['a'], { queue: { timeout: '2s' } });
  platform.treat = () => 'accept-and-hang';

  const first = await drain(job);
  passHours(world, 1);
  const second = await drain(await world.job());

  expect(first.stderr).toContain('a: in doubt; the command gave no answer (no answer in 2s)');
  expect(second.stdout).toContain('1 held (1 in doubt');
  expect(platform.attempts).toEqual(['a']);
});

test('of two claims by one bot, on one parent and at one instant, only one wins', async () => {
  const instant = Date.now();
  const stoppedClock = `globalThis.Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [${instant}])); }
    static now() { return ${instant}; }
  };`;
  const { world, platform } = await freshPlatform({ 'clock.cjs': stoppedClock });
  const date = `${Math.floor(instant / 1000)} +0000`;
  const env = { NODE_OPTIONS: '--require ./clock.cjs', GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const [one, twin] = [await world.job({ runId: 7, env }), await world.job({ runId: 7, env })];

  // The winner's outcome is held back, so that the other finds nothing on the branch but that claim.
  let winner: Promise<unknown> | undefined;
  const pushing = duringNextPush(world, () => {
    return new Promise<void>((isSending) => {
      const waiting = duringNextSend(platform, async () => [isSending(), await loser]);
      winner = Promise.all([waiting, once(twin, platform)]);
    });
  });
  const loser = once(one, platform);
  await pushing;
  await winner;

  expect((await loser).stderr).toContain('Another run has claimed digest.');
  expect(platform.attempts).toEqual(['digest']);
});

test('a drain that lost a race counts the shared budget again, although its own row is still free', async () => {
  const { world, platform, job } = await freshQueue(['post'], {
    others: { replies: ['reply'] },
    queue: { budget: 'account' },
    settings: { budgets: { account: { 'per-day': 1 } } },
  });
  const rival = await world.job();

  const [, { stdout }] = await Promise.all([
    duringNextPush(world, () => rival.cli(['queue', 'drain', 'replies'])),
    drain(job),
  ]);

  expect(platform.attempts).toEqual(['reply']);
  expect(stdout).toBe(
    'posts: 1 sendable; sent today 0, account 1/1; this batch 0 sent, 0 rejected, 0 failed; 0 held\n',
  );
});

test("a claim under a running body moves nothing in its checkout, and another writer's file survives", async () => {
  const { world, platform, job } = await freshQueue(['a']);
  const rival = duringNextPush(world, async () => world.remote.commit({ 'theirs.txt': 'theirs\n' }));

  const { code } = await job.step({
    run: `echo ours > ours.txt; git add ours.txt
      state() { git rev-parse HEAD; git status --porcelain --ignored; }
      before=$(state); holdfast queue drain posts; test "$before" = "$(state)"`,
  });
  await rival;

  expect(code).toBe(0);
  expect(platform.posts).toEqual(['a']);
  expect(world.remote.files()).toEqual(expect.arrayContaining(['ours.txt', 'theirs.txt']));
  expect(story(world)).toEqual(['claimed a', 'sent a']);
});

test('while one run is still sending, another stands down although verify would truthfully say no', async () => {
  const { world, platform, job } = await freshQueue(['a'], { verified: true });
  const other = await world.job();

  const [second] = await Promise.all([duringNextSend(platform, () => drain(other)), drain(job)]);

  expect(second).toMatchObject({ code: 0, stderr: '' });
  expect(platform.attempts).toEqual(['a']);
  expect(story(world)).toEqual(['claimed a', 'sent a']);
});

test('an expired token exhausts no row, although each fails as often as `max-attempts` allows', async () => {
  const { platform, job } = await freshQueue(['a', 'b'], { queue: { 'max-attempts': 2 } });
  platform.treat = () => 'defer';
  for (const _run of [1, 2]) await drain(job);
  expect(platform.attempts).toHaveLength(4);

  platform.treat = () => 'accept';
  await drain(job);

  expect(platform.posts).toEqual(['a', 'b']);
});

test("84 rows that a team's own ledger has as published do not go out again once it is imported", async () => {
  const ledger = jsonl(numbered(84).map((slug) => ({ slug })));
  const { world, platform, job } = await freshQueue(numbered(85), {
    queue: { 'per-day': 5 },
    files: { 'published.jsonl': ledger },
  });

  const imported = await queue(await world.laptop(), 'import', 'published.jsonl', '--id', 'slug');
  await drain(job);

  expect(imported.stdout).toBe('Imported 84 rows as sent; 0 already known, 0 filtered out.\n');
  expect(platform.attempts).toEqual(['r85']);
});

test('a dispatch from a feature branch is refused, as it would keep claims of its own', async () => {
  const { world, platform } = await freshQueue(['a']);
  world.remote.git('branch', 'feature', 'main');

  const { code, log } = await world.run(
    { run: 'holdfast queue drain posts' },
    { branch: 'feature', event: 'workflow_dispatch' },
  );

  expect(code).toBe(1);
  expect(log).toContain('Refused on feature: what has been sent is recorded on main');
  expect(platform.attempts).toEqual([]);
});
