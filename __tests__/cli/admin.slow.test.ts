import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { choicesIn, issueStates } from '../alerts/listeners.js';
import { asRival, ledgerOf, rescuedRun } from '../destinations/delivery/scenarios.js';
import { ADMIN_FORM, abandoned, config, effects } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { submit } from './scenarios.js';

test.each([
  ["the result's side", 'job\n', {}],
  ["the branch's side", 'rival\n', {}],
  ['To discard', 'rival\n', {}],
  ["the result's side", 'job\n', { 'data-branch': 'data', paths: 'note.txt' }],
  ["the result's side", 'job\n', { branch: 'data' }],
])(
  'a conflict is settled by the line for %s, whoever has looked at it since (%j, %j)',
  async (label, content, inputs) => {
    const world = await freshWorld({ ...ADMIN_FORM, 'note.txt': 'first\n' });
    const branch = Object.keys(inputs).length > 0 ? 'data' : 'main';
    await world.run({ ...inputs, run: 'echo second > note.txt' });
    const rival = asRival(world, `git checkout -q ${branch}; echo rival > note.txt`);
    await world.run({ ...inputs, run: `echo job > note.txt; ${rival}` });
    await world.run({ run: 'holdfast check', paths: 'elsewhere' }, { workflow: 'watchdog.yml' });
    const [issue] = world.api.issues;
    expect(issue.body).toMatch(/What to do\*\*\n- Choose/);
    expect(issue.body).not.toContain('next run');

    const [, line = ''] = Object.entries(choicesIn(issue)).find(([offer]) => offer.includes(label)) ?? [];
    const { code } = await submit(world, line);

    expect([code, world.remote.read('note.txt', branch), ...issueStates(world)]).toEqual([0, content, 'closed']);
  },
);

test('a doubt that jobs on two branches have seen is closed from the form, and no other issue opens', async () => {
  const world = await freshWorld(ADMIN_FORM);
  const onData = { 'data-branch': 'data', paths: 'rows.jsonl' };
  await world.run({ ...onData, run: 'holdfast once a -- false || true' });
  await world.run({ run: 'true' }, { workflow: 'other.yml' });
  expect(issueStates(world)).toEqual(['open']);

  await submit(world, Object.values(choicesIn(world.api.issues[0]))[0]);

  expect(issueStates(world)).toEqual(['closed']);
});

test('a result for a branch that takes no push can be given up, by way of the state branch', async () => {
  const world = await freshWorld({ ...ADMIN_FORM, ...config({ 'state-branch': true }) });
  world.git.rules.protect = ['main'];
  await world.run({ run: 'echo job > note.txt' });

  const { code } = await submit(world, Object.values(choicesIn(world.api.issues[0])).at(-1));

  expect([code, ...issueStates(world), ...world.remote.branches()]).toEqual([0, 'closed', 'holdfast/state', 'main']);
});

test('a job that fails after a good line, or with nobody watching, alerts as any other', async () => {
  const world = await freshWorld();

  await world.run({ run: 'holdfast admin recover; exit 3' }, { workflow: 'a.yml', event: 'workflow_dispatch' });
  await world.run({ run: 'holdfast admin recovr' }, { workflow: 'b.yml' });

  expect(issueStates(world)).toEqual(['open', 'open']);
});

test('a job that runs a line, and whose own result then misses the branch, alerts in that run', async () => {
  const world = await freshWorld();

  await rescuedRun(world, { run: 'holdfast admin recover; echo job > note.txt' });

  expect(world.api.issues).toMatchObject([{ state: 'open', title: expect.stringContaining('not reached the branch') }]);
});

test('a wrong line turns its run red and says why, runs no shell, and is no incident', async () => {
  const world = await freshWorld(ADMIN_FORM);
  const mark = `${world.dir}/mark`;

  const slips = [
    await submit(world, `status; touch ${mark}`),
    await submit(world, `recover --apply "$(touch ${mark})"`),
  ];

  expect(slips).toMatchObject([
    { code: 1, summary: expect.stringContaining("is not an operator's command") },
    { code: 1, summary: expect.stringContaining('No readable rescue is called $(touch') },
  ]);
  expect([existsSync(mark), ...world.api.issues, ...ledgerOf(world)]).toEqual([false]);
});

test('as a plain step it ends the alert itself, and in a terminal it only runs the line', async () => {
  const world = await freshWorld(effects('once', 2, abandoned('a'), abandoned('b')));
  await world.run({ run: 'true' });
  expect(world.api.issues[0].body).toContain('holdfast init admin');

  expect(await (await world.laptop()).cli(['admin', 'queue', 'resolve', 'once', 'a', '--as', 'sent'])).toMatchObject({
    code: 0,
    stdout: 'a is sent.\n',
  });
  await (await world.job()).cli(['admin', 'queue resolve once b --as sent'], { env: { GH_TOKEN: world.token } });

  expect(issueStates(world)).toEqual(['closed']);
});
