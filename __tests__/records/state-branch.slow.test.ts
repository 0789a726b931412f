import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { archivedRun, branchesPushedTo, ledgerOf } from '../destinations/delivery/scenarios.js';
import { CONFIG, drain, duringNextPush, freshQueue, jsonl, once, statuses, story } from '../effects/scenarios.js';
import type { World } from '../rig/world.js';
import { DRAIN, ON, STATE } from './on-state-branch.js';

function turn({ remote }: World, isOn: boolean, queued?: string[]): void {
  const rest = remote.read(CONFIG)?.replace(/^state-branch:.*\n/m, '');
  remote.commit({ [CONFIG]: `${rest}state-branch: ${isOn}\n`, ...(queued && { 'posts.jsonl': jsonl(queued) }) });
}

test('a claim that main refuses names the key, and with it a protected main is never pushed to', async () => {
  const { world, platform } = await freshQueue(['a']);
  world.git.rules.ruleset = ['main'];
  const refused = await drain(await world.job());
  expect([refused.code, platform.attempts]).toEqual([1, []]);
  expect(refused.stderr).toContain('`state-branch: true`');

  turn(world, true);
  world.git.pushes = [];
  const codes = [(await world.run(DRAIN)).code, (await world.run({ run: 'exit 3' })).code];

  expect([codes, platform.attempts]).toEqual([[0, 1], ['a']]);
  expect(new Set(branchesPushedTo(world))).toEqual(new Set([`refs/heads/${STATE}`]));
  expect((await (await world.laptop()).cli(['ledger'])).stdout).toMatch(/watch.*3/);
  expect(ledgerOf(world, STATE).at(-1)).toMatchObject({ ok: false });
});

test('turning it on and off sends nothing again, and once it is off it may be deleted', async () => {
  const { world, platform } = await freshQueue(['a']);
  await world.run(DRAIN);
  turn(world, true, ['a', 'b']);
  await world.run(DRAIN);
  turn(world, false, ['a', 'b', 'c']);
  await world.run(DRAIN);
  for (const ref of [`refs/heads/${STATE}`, 'refs/holdfast/notes/state']) world.remote.git('update-ref', '-d', ref);

  expect((await world.run(DRAIN)).code).toBe(0);

  expect(platform.attempts).toEqual(['a', 'b', 'c']);
  expect(await statuses(await world.job())).toEqual({ a: 'sent', b: 'sent', c: 'sent' });
});

test('the first run after it is turned off brings the records back, although it sends nothing', async () => {
  const { world } = await freshQueue(['a'], ON);
  await world.run(DRAIN);
  turn(world, false);

  await world.run({ run: 'true' });
  const tip = world.remote.tip();
  await world.run({ run: 'true' });

  expect([story(world), world.remote.tip()]).toEqual([['claimed a', 'sent a'], tip]);
});

test('it is refused where the setting is not in the repository that is written', async () => {
  const { world, platform, job } = await freshQueue(['a'], ON);
  world.remote.commit({ [CONFIG]: null });
  await job.git('clone', '-q', world.remote.dir, 'inner');
  await job.git('-C', 'inner', 'remote', 'set-url', 'origin', await job.git('remote', 'get-url', 'origin'));

  const { code, log } = await job.step({ ...DRAIN, 'repository-path': 'inner' });

  expect([code, platform.attempts]).toEqual([1, []]);
  expect(log).toContain('Move the file to the repository in `repository-path`');
});

test.each([
  ['on', false],
  ['off', true],
])('a run that read the old setting does not send beside one that saw it turned %s', async (_name, wasOn) => {
  const { world, platform, job } = await freshQueue(['a'], { settings: { 'state-branch': wasOn } });
  const rival = duringNextPush(world, async () => {
    turn(world, !wasOn);
    return drain(await world.job());
  });

  const codes = [(await drain(job)).code, (await rival).code];

  expect([codes, platform.attempts]).toEqual([[0, 0], ['a']]);
  expect(await statuses(await world.job())).toEqual({ a: 'sent' });
});

test('two runs that start it at once send once', async () => {
  const { world, platform, job } = await freshQueue(['a'], ON);
  const rival = duringNextPush(world, async () => drain(await world.job()));

  expect([(await drain(job)).code, (await rival).code, platform.attempts]).toEqual([0, 0, ['a']]);
});

test('a row that is removed from main as its claim goes is not sent', async () => {
  const { world, platform, job } = await freshQueue(['a', 'b'], ON);
  duringNextPush(world, async () => world.remote.commit({ 'posts.jsonl': jsonl(['b']) }));

  expect([(await drain(job)).code, platform.attempts]).toEqual([0, ['b']]);
});

test('when it has been deleted, effects stop and alert until it is restored, and work still lands', async () => {
  const { world, platform } = await freshQueue(['a'], ON);
  await world.run(DRAIN);
  const tip = world.remote.tip(STATE);
  world.remote.git('branch', '-D', STATE);

  const stopped = [await drain(await world.job()), await once(await world.job(), platform)];
  await world.run({ run: `${append('x')}; holdfast report found=1` });

  expect(stopped).toMatchObject(Array(2).fill({ code: 1, stderr: expect.stringContaining('has been deleted') }));
  expect([platform.attempts, world.remote.branches(), world.remote.read('rows.jsonl')]).toEqual([
    ['a'],
    ['main'],
    rows('x'),
  ]);
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('Activity page') }]);

  world.remote.git('branch', STATE, tip);
  expect([(await world.run(DRAIN)).code, platform.attempts]).toEqual([0, ['a']]);
  expect(world.api.issues).toMatchObject([{ state: 'closed' }]);
});

test('an outcome that could not be pushed comes home to it from a rescue branch', async () => {
  const { world, platform } = await freshQueue(['a'], ON);
  platform.treat = () => {
    world.git.rules.protect = ['main', STATE];
    return 'accept';
  };
  expect((await world.run(DRAIN)).outputs.outcome).toBe('rescued');
  world.git.rules.protect = [];

  expect((await world.run(DRAIN)).code).toBe(0);

  expect([platform.attempts, story(world, 'posts', STATE), story(world)]).toEqual([['a'], ['claimed a', 'sent a'], []]);
});

test('a result that is only records comes home with no push to a protected main', async () => {
  const { world } = await freshQueue([], ON);
  world.git.rules.ruleset = ['main'];
  expect((await archivedRun(world, { run: 'holdfast report found=7' })).outputs.outcome).toBe('archived');
  world.git.pushes = [];

  const runs = [await world.run({ run: 'true' }), await world.run({ run: 'true' })];

  expect(runs).toMatchObject(Array(2).fill({ code: 0, warnings: [] }));
  expect(new Set(branchesPushedTo(world))).toEqual(new Set([`refs/heads/${STATE}`]));
  expect(ledgerOf(world, STATE).flatMap(({ report }) => report ?? [])).toEqual([{ found: 7 }]);
  expect(world.api.issues).toMatchObject([{ state: 'closed' }]);
});

test('a job may prune the records that were joined from both branches before it began', async () => {
  const { world } = await freshQueue([]);
  await world.run({ run: 'exit 3' });
  turn(world, true);
  await world.run({ run: 'holdfast report found=1' });
  await archivedRun(world, { run: `${append('rescued')}; holdfast report other=1` }, { workflow: 'other.yml' });

  const { code, warnings } = await world.run({ run: `${append('own')}; git gc -q --prune=now` });

  expect([code, warnings, world.remote.read('rows.jsonl')]).toEqual([0, [], rows('rescued', 'own')]);
});
