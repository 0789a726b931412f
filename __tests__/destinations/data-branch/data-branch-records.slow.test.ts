import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { CONFIG, drain, duringNextPush, freshQueue, hoursFromNow, jsonl, story } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';

const ON_DATA = { paths: 'out', 'data-branch': 'data' };
const DRAIN = { run: 'holdfast queue drain posts' };
const WORKFLOW = {
  '.github/workflows/watch.yml': stringify({
    on: 'workflow_dispatch',
    jobs: { watch: { uses: 'acme/holdfast/.github/workflows/run.yml@v1', with: { ...ON_DATA, run: 'job' } } },
  }),
};

test.each([
  ['no data branch', {}],
  ['another data branch', { paths: 'other', 'data-branch': 'other/data' }],
  ['a pull request, with the state branch', { paths: 'out', 'pull-request': 'true' }],
])('what was sent under a data branch is not sent again by a job with %s', async (name, inputs) => {
  const { world, platform } = await freshQueue(['a']);
  await world.run({ ...ON_DATA, ...DRAIN });
  const config = `${world.remote.read(CONFIG)}state-branch: ${name.includes('state')}\n`;
  world.remote.commit({ [CONFIG]: config, 'posts.jsonl': jsonl(['a', 'b']) });

  const other = await world.run({ ...inputs, ...DRAIN }, { workflow: 'other.yml' });
  const first = await world.run({ ...ON_DATA, ...DRAIN });

  expect([other.code, first.code, platform.attempts]).toEqual([0, 0, ['a', 'b']]);
});

test.each([
  [[], ['--data-branch', 'data']],
  [['--data-branch', 'data'], []],
])('a claim made with %j does not stand beside one that was made meanwhile with %j', async (flags, rivalFlags) => {
  const { world, platform } = await freshQueue(['a']);
  await world.run({ ...ON_DATA, ...DRAIN });
  world.remote.commit({ 'posts.jsonl': jsonl(['a', 'b']) });
  const rival = duringNextPush(world, async () => drain(await world.job(), ...rivalFlags));

  const codes = [(await drain(await world.job(), ...flags)).code, (await rival).code];

  expect([codes, platform.attempts]).toEqual([
    [0, 0],
    ['a', 'b'],
  ]);
});

test('once it has claims, a deleted data branch stops every sender, until its marker is removed as the alert says', async () => {
  const { world, platform } = await freshQueue(['a']);
  await world.run({ ...ON_DATA, ...DRAIN });
  world.remote.git('branch', '-D', 'data');

  const codes = [(await world.run({ ...ON_DATA, ...DRAIN })).code, (await drain(await world.job())).code];

  expect([codes, platform.attempts, world.remote.branches().includes('data')]).toEqual([[1, 1], ['a'], false]);
  const [, refspec = ''] = /git push origin '?([^'`]+)/.exec(world.api.issues[0]?.body ?? '') ?? [];
  await (await world.laptop()).git('push', 'origin', refspec);
  world.remote.commit({ 'posts.jsonl': jsonl(['b']) });
  expect([(await world.run({ ...ON_DATA, ...DRAIN })).code, platform.attempts]).toEqual([0, ['a', 'b']]);
  expect(world.api.issues.filter(({ state }) => state === 'open')).toEqual([]);
});

test('a doubt there is settled by the command that the alert gives, although main is protected', async () => {
  const { world, platform } = await freshQueue(['a']);
  world.git.rules.ruleset = ['main'];
  platform.treat = () => 'accept-and-drop';
  await world.run({ ...ON_DATA, ...DRAIN });
  const [, words = ''] =
    /holdfast (queue resolve .*? --as sent)/.exec(world.api.issues.map(({ body }) => body).join()) ?? [];

  const { code } = await (await world.laptop()).cli(words.split(' '));

  expect([code, story(world, 'posts', 'data').at(-1)]).toEqual([0, 'sent a']);
});

test("a watchdog, and any other job's checks, read the files and the records of a data branch", async () => {
  const checks = { stats: { type: 'coverage', file: 'items.jsonl', 'covered-by': 'out/stats.jsonl' } };
  const { world } = await freshQueue([{ id: 'a', at: hoursFromNow(-60) }], {
    queue: { 'not-before': 'at' },
    settings: { checks },
    files: { ...WORKFLOW, 'items.jsonl': rows('x') },
  });
  await world.run({ ...ON_DATA, run: `${DRAIN.run}; mkdir out; ${append('x', 'out/stats.jsonl')}` });

  const watchdog = await world.run({ run: 'holdfast check' }, { workflow: 'watchdog.yml' });
  const other = await world.run({}, { workflow: 'other.yml' });

  expect([watchdog.code, other.warnings, world.api.issues]).toEqual([0, [], []]);
});

test('a watchdog sees the failures in its ledger', async () => {
  const settings = 'checks: { streak: { type: failures, job: watch, consecutive: 1 } }';
  const world = await freshWorld({ ...WORKFLOW, [CONFIG]: settings });
  await world.run({ ...ON_DATA, run: 'exit 3' });

  const { stdout } = await (await world.laptop()).cli(['check']);

  expect(stdout).toMatch(/^alert +streak.*exit 3/ms);
});
