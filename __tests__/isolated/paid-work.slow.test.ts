import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { choose } from '../alerts/listeners.js';
import { march } from '../schedule/scenarios.js';
import { clockAt } from '../soak/clock.js';
import { AGENT, expectCode, followedBy, freshAgent, ROWS } from './scenarios.js';

const BUDGET = { '.github/holdfast.yml': 'budgets:\n  model: { count: cost, per-day: 5 }\n' };
const PAID = { run: `${AGENT}\nholdfast report cost=2.5`, budget: 'model' };
const spentIn = (rows: Record<string, unknown>[]) => rows.flatMap(({ spent }) => spent ?? []);

test.each(['cancelled', 'killed'])('a second job that is %s in `validate` leaves the result waiting', async (how) => {
  const agent = await freshAgent({ ...PAID, validate: 'echo judging; sleep "0$PAUSE"' }, BUDGET);
  const first = await agent.first();
  const job = await agent.runner({ runId: first.job.runId, env: { PAUSE: '60' } });
  const step = job.start(agent.secondInputs(first.outputs['artifact-id']));
  await step.waitFor('judging');
  await (how === 'cancelled' ? step.cancel() : step.kill());
  expect((await step.post()).log).toContain('still in its artifact');
  expect([agent.rows(), agent.thens, spentIn(agent.ledger())]).toEqual([[], [], []]);

  expectCode(0, await agent.run());

  expect([agent.rows(), spentIn(agent.ledger())]).toEqual([
    ['1001', '1002'],
    ['2.5', '2.5'],
  ]);
  expect(agent.openIssues.map(({ title }) => title)).toEqual([expect.stringContaining('budget model is used up')]);
});

test('a second job whose setup fails says where the result is, and a re-run of it alone lands it', async () => {
  const agent = await freshAgent();
  const first = await agent.first();
  expect((await agent.second(first, { 'job-status': 'failure' })).log).toContain('still in its artifact');

  expectCode(0, await agent.second(first, {}, { attempt: 2 }));

  expect([agent.rows(), agent.thens.length, agent.openIssues]).toEqual([['1001'], 1, []]);
});

test.each([
  ['protected', 'rescued', { protect: ['main'] }],
  ['read-only', 'archived', { readOnly: true }],
])('while the branch is %s, each result is %s, and all land once when it is not', async (_, outcome, rules) => {
  const agent = await freshAgent({ ...PAID, run: `${AGENT}\nholdfast report cost=1` }, BUDGET);
  const { world } = agent;
  Object.assign(world.git.rules, rules);
  for (const _run of [1, 2]) expect((await agent.run()).outputs.outcome).toBe(outcome);
  expect([agent.thens, agent.openIssues.length]).toEqual([[], 1]);

  Object.assign(world.git.rules, { protect: [], readOnly: false });
  expectCode(0, await agent.run({ run: `[ "$(wc -l < ${ROWS})" = 2 ]\n${agent.inputs.run}` }));
  expectCode(0, await agent.run());

  expect(agent.rows()).toEqual(['1001', '1002', '1003', '1004']);
  expect(spentIn(agent.ledger())).toEqual(['1', '1', '1', '1']);
  expect([agent.openIssues.filter(({ title }) => !title.includes('failed')), world.remote.rescues()]).toEqual([[], []]);
});

test('a re-run of a second job that has landed its result lands nothing, and runs `then` if that had failed', async () => {
  const agent = await freshAgent(
    { ...PAID, ...followedBy('echo >> "$THENS"; [ "$GITHUB_RUN_ATTEMPT" != 1 ]') },
    BUDGET,
  );
  const { first, code } = await agent.run();
  expect([code, agent.openIssues.length]).toEqual([1, 1]);

  expectCode(0, await agent.second(first, {}, { attempt: 2 }));
  expect([agent.thens.length, agent.openIssues, agent.world.artifacts.all]).toEqual([2, [], []]);

  expectCode(0, await agent.second(first, {}, { attempt: 3 }));
  expect([agent.rows(), spentIn(agent.ledger()), agent.thens.length]).toEqual([['1001'], ['2.5'], 2]);
});

test('a re-run of an old second job, whose result a later run has landed, does not land it again', async () => {
  const agent = await freshAgent();
  const first = await agent.runOnlyFirst();
  await agent.run();
  agent.world.remote.commit({ [ROWS]: '' });

  expectCode(0, await agent.second(first, {}, { attempt: 2 }));

  expect(agent.rows()).toEqual([]);
});

test('two second jobs that race for one result land it once', async () => {
  const agent = await freshAgent({ run: 'mkdir -p drafts; echo "$GITHUB_RUN_ID" >> drafts/log.csv' });
  const [first, next] = [await agent.runOnlyFirst(), await agent.first()];
  let rival: ReturnType<typeof agent.second> | undefined;
  agent.world.git.onPush = async (_push, { runner }) => {
    if (runner !== first.job.runId) return undefined;
    rival ??= agent.second(next);
    return void (await rival);
  };

  expectCode(0, await agent.second(first));

  expect([(await rival)?.code, agent.world.remote.read('drafts/log.csv')]).toEqual([0, '1001\n1002\n']);
});

test('a push that lands without an answer is not repeated by the next run', async () => {
  const agent = await freshAgent();
  const first = await agent.first();
  const job = await agent.runner({ runId: first.job.runId });
  const step = job.start(agent.secondInputs(first.outputs['artifact-id']));
  agent.world.git.onReply = async ({ service, method }) => {
    if (service === 'receive-pack' && method === 'POST' && agent.rows().length > 0) await step.kill();
    return undefined;
  };
  await step.main;
  agent.world.git.onReply = undefined;
  agent.world.remote.commit({ [ROWS]: '' });

  expectCode(0, await agent.run());

  expect(agent.rows()).toEqual(['1002']);
});

test('what waits counts towards the budget', async () => {
  const agent = await freshAgent(PAID, BUDGET);
  for (const _run of [1, 2]) await agent.runOnlyFirst();

  const third = await agent.run();

  expectCode(0, third);
  expect(third.log).toContain('the budget model is used up, with 5 of 5 today');
  expect([agent.starts.length, agent.rows(), agent.thens]).toEqual([2, ['1001', '1002'], []]);
});

test('a quota puts the job off, even while the result that says so still waits', async () => {
  const agent = await freshAgent({ run: `${AGENT}\necho half > drafts/half.md\nholdfast later 2h\nexit 75` });
  expectCode(0, await agent.runOnlyFirst());

  for (const _run of [1, 2]) expectCode(0, await agent.run());

  expect([agent.starts.length, agent.rows(), agent.thens, agent.openIssues]).toEqual([1, ['1001'], [], []]);
  expect(agent.ledger()).toMatchObject([{ ok: true, until: expect.any(String) }]);
  expect(agent.world.remote.read('drafts/half.md')).toBeUndefined();
});

test('another job lands no waiting result, and alerts until its own job has', async () => {
  const agent = await freshAgent();
  await agent.runOnlyFirst();

  expectCode(0, await agent.world.run({ run: 'true' }));
  expect([agent.rows(), agent.openIssues[0]?.title]).toEqual([[], expect.stringContaining('1 result has not reached')]);

  await agent.run();
  expect([agent.rows().length, agent.openIssues]).toEqual([2, []]);
});

test('another job says nothing about a result whose second job has yet to start', async () => {
  const agent = await freshAgent();
  await agent.first();
  Object.assign(agent.world.api.runs[0] ?? {}, { status: 'in_progress', conclusion: null });

  await agent.world.run({ run: 'true' });

  expect(agent.world.api.issues).toEqual([]);
});

test('a job that is renamed lands what waits under its former name', async () => {
  const agent = await freshAgent();
  await agent.runOnlyFirst();
  agent.change({ job: 'writer' });

  expectCode(0, await agent.run());

  expect(agent.rows()).toEqual(['1001', '1002']);
});

test('a result whose workflow has been renamed is offered to a person', async () => {
  const agent = await freshAgent({ run: `${AGENT}\necho "$GITHUB_RUN_ID" > drafts/last.txt` });
  await agent.runOnlyFirst();
  agent.change({}, 'writer.yml');
  await agent.run();
  expect(agent.openIssues[0]?.body).toContain('no job in agent.yml lands results now');

  expectCode(0, await choose(agent.world, /^To land .* its own side/));

  expect([agent.rows().toSorted(), agent.openIssues]).toEqual([['1001', '1002'], []]);
  expect(agent.world.remote.read('drafts/last.txt')).toBe('1001\n');
});

test('a result that conflicts waits on a rescue branch for a person', async () => {
  const agent = await freshAgent({ run: 'echo Agent > drafts/a.md' }, { 'drafts/a.md': 'Old\n' });
  const first = await agent.first();
  agent.world.remote.commit({ 'drafts/a.md': 'Person\n' });
  expect((await agent.second(first)).outputs.outcome).toBe('rescued');

  expectCode(0, await choose(agent.world, /with the result's side/));

  expect([agent.world.remote.read('drafts/a.md'), agent.world.remote.rescues()]).toEqual(['Agent\n', []]);
});

test('what `then` could not push is never recovered unasked, and the alert offers it', async () => {
  const agent = await freshAgent(followedBy('curl -fsS "$LOCK"; echo posted > drafts/posted.txt'));
  const { world } = agent;
  const lock = await world.serve(() => void Object.assign(world.git.rules, { readOnly: true }));
  const second = await agent.run({}, { env: { LOCK: lock.url } });
  expect(second.log).toContain('could have forged the artifact');
  world.git.rules.readOnly = false;

  expectCode(0, await choose(world, /^To land/));

  expect(world.remote.read('drafts/posted.txt')).toBe('posted\n');
});

test('a second job that is cancelled between two results alerts, and calls none of those that wait lost', async () => {
  const agent = await freshAgent();
  const { world } = agent;
  for (const _run of [1, 2]) await agent.runOnlyFirst();
  await world.run({ run: 'true' });
  const first = await agent.first();
  const step = (await agent.runner({ runId: first.job.runId })).start(agent.secondInputs(first.outputs['artifact-id']));
  world.git.onPush = async () => {
    world.git.onPush = undefined;
    step.cancel();
    return undefined;
  };
  await step.post();

  const alerts = agent.openIssues.map(({ body }) => body).join();
  expect(alerts).toMatch(/waiting in artifact-2.*was stopped with `then` or another result still to do/s);
  expect(alerts).not.toContain('--discard');

  expectCode(0, await agent.run());
  expect([agent.rows().length, agent.openIssues]).toEqual([4, []]);
});

test('a result that `validate` refuses stays in its artifact if there is no room to set it aside', async () => {
  const agent = await freshAgent({ validate: 'false' });
  const first = await agent.first();
  agent.world.artifacts.refuse = true;

  await agent.second(first);

  expect(agent.world.artifacts.all.map(({ name }) => name)).toEqual([expect.stringContaining('result')]);
});

test('a result that the remote refuses for what it holds can be discarded, so that later results land', async () => {
  const agent = await freshAgent({ run: 'mkdir -p drafts; echo "$WORD" > "drafts/$GITHUB_RUN_ID.md"' });
  const { remote } = agent.world;
  const refusal = '#!/bin/sh\nwhile read -r _ new _; do ! git grep -q poison "$new" || exit 1; done 2>/dev/null\n';
  mkdirSync(join(remote.dir, 'hooks'), { recursive: true });
  writeFileSync(join(remote.dir, 'hooks', 'pre-receive'), refusal, { mode: 0o755 });
  expect((await agent.run({}, { env: { WORD: 'poison' } })).outputs.outcome).toBe('archived');

  expectCode(0, await choose(agent.world, /^To discard artifact-1/));

  expectCode(0, await agent.run());
});

test.each(['apply', 'discard'])('a result that a person has to %s is paid for, and its time is done', async (verb) => {
  const agent = await freshAgent({ ...PAID, 'catch-up': '3d' }, BUDGET);
  const { world } = agent;
  agent.now = march('2 22:05');
  world.api.now = () => agent.now;
  await agent.runOnlyFirst();
  const env = { GH_TOKEN: world.token, ...clockAt(agent.now) };
  expectCode(0, await (await world.laptop()).cli(['recover', `--${verb}`, 'artifact-1'], { env }));

  expectCode(0, await agent.run());

  expect([agent.starts.length, spentIn(agent.ledger())]).toEqual([1, ['2.5']]);
});

test('what a result past the limits has cost is counted', async () => {
  const run = 'echo >> "$STARTS"; mkdir drafts; (cd drafts; seq 10001 | xargs touch); holdfast report cost=9';
  const agent = await freshAgent({ run, budget: 'model' }, BUDGET);
  expect((await agent.run()).errors.join()).toContain('limit of 10000 files');

  await agent.run();

  expect([agent.starts.length, spentIn(agent.ledger())]).toEqual([1, ['9']]);
});

test('the first run after a broken configuration is mended is green, and ends the alerts', async () => {
  const agent = await freshAgent({ ...PAID, run: `${AGENT}\nholdfast report cost=1` }, BUDGET);
  agent.world.remote.commit({ '.github/holdfast.yml': 'typo: 1\n' });
  for (const _run of [1, 2]) expect((await agent.run()).code).toBe(1);
  agent.world.remote.commit(BUDGET);

  const { code, warnings } = await agent.run();

  expect([code, agent.openIssues, agent.rows()]).toEqual([0, [], ['1003']]);
  expect(warnings.join()).not.toContain('reported no cost');
});

test('what `then` reports is spent too, and the alert of a budget says that `then` has stopped', async () => {
  const agent = await freshAgent({ ...PAID, ...followedBy('holdfast report cost=2.5') }, BUDGET);

  await agent.run();

  expect(agent.openIssues.map(({ body }) => body)).toEqual([expect.stringContaining('does not run either')]);
});

test('with `catch-up`, a `then` that fails for its time alerts at once, and says how to repeat it', async () => {
  const post = followedBy('holdfast once "digest-$HOLDFAST_DATE" -- sh -c "exit 75"');
  const agent = await freshAgent({ 'catch-up': '3d', 'alert-after': '2', ...post });

  await agent.run();

  expect(agent.openIssues.map(({ body }) => body)).toEqual([expect.stringContaining('A re-run of this job alone')]);
});

test('a leg of a matrix whose result another leg has landed does not call that result lost', async () => {
  const agent = await freshAgent({ run: 'mkdir -p drafts; echo > "drafts/$LEG.md"' });
  const one = await agent.first({}, { env: { LEG: 'one' } });
  const other = await agent.first({}, { env: { LEG: 'other' }, runId: one.job.runId });

  for (const first of [one, other]) expectCode(0, await agent.second(first));

  expect(agent.world.remote.files()).toEqual(expect.arrayContaining(['drafts/one.md', 'drafts/other.md']));
});
