import { describe, expect, test } from '@jest/globals';
import { evenings, march } from '../schedule/scenarios.js';
import { forgedArchive, upload } from './forge.js';
import { AGENT, type Agent, expectCode, followedBy, freshAgent } from './scenarios.js';

const STATE = { '.github/holdfast.yml': 'state-branch: true\n' };

describe.each([
  ['the branch', {}, {}, 'main', 'pushed'],
  ['another branch', { branch: 'other' }, {}, 'other', 'pushed'],
  ['a data branch', { 'data-branch': 'data' }, {}, 'data', 'pushed'],
  ['a data branch, with the state branch', { 'data-branch': 'data' }, STATE, 'data', 'pushed'],
  ['a pull request', { 'pull-request': 'true' }, STATE, 'holdfast/pr/agent', 'proposed'],
])('to %s', (_, inputs, files, branch, outcome) => {
  test('each job reads what the last has written, and a result that waited lands once', async () => {
    const agent = await freshAgent({ ...inputs, 'catch-up': '3d' }, files);
    // The first job's token may then read neither pull requests nor issues.
    agent.world.api.repository.private = true;
    const counting = { run: `${AGENT}\nwc -l < drafts/rows.jsonl > drafts/count.txt` };

    agent.now = march('2 22:05');
    expect((await agent.run(counting)).outputs.outcome).toBe(outcome);
    agent.now = march('3 22:05');
    await agent.runOnlyFirst(counting);
    for (const day of [4, 5]) {
      agent.now = march(`${day} 22:05`);
      expectCode(0, await agent.run(counting));
    }

    expect(agent.rows(branch)).toEqual(['1001', '1002', '1003', '1004']);
    expect(agent.world.remote.read('drafts/count.txt', branch)).toBe('4\n');
    expect([agent.starts, agent.thens]).toEqual([evenings(2, 3, 4, 5), evenings(2, 3, 4, 5)]);
    expect(agent.world.git.pushes.filter(({ by }) => by === 'reader')).toEqual([]);
    expect(agent.openIssues).toEqual([]);
  });
});

test('the second job signs and tags by its own inputs', async () => {
  const agent = await freshAgent({ sign: 'true', tag: '+latest' });

  expectCode(0, await agent.run());

  const { remote } = agent.world;
  expect([remote.isSigned(remote.tip()), remote.git('rev-parse', 'latest^{}')]).toEqual([true, remote.tip()]);
});

test('a result that waits follows its job to a data branch', async () => {
  const agent = await freshAgent();
  await agent.runOnlyFirst();
  agent.change({ 'data-branch': 'data' });

  expectCode(0, await agent.run());
  agent.change({ 'data-branch': '' });
  await agent.run();

  expect(agent.rows('data')).toEqual(['1001', '1002']);
  expect(agent.rows()).not.toContain('1001');
});

const at = (agent: Agent, when: string) => Object.assign(agent, { now: march(when) });
const DISPATCH = { event: 'workflow_dispatch', cron: undefined };

describe('with `catch-up`', () => {
  test("the record of a time that main refuses alerts and lands later, although the pull request has the result's receipt", async () => {
    const agent = await freshAgent({ 'pull-request': 'true', 'catch-up': '3d' });
    agent.world.git.rules.protect = ['main'];
    agent.now = march('2 22:05');
    expect([(await agent.run()).outputs.outcome, agent.openIssues.length]).toEqual(['rescued', 1]);

    agent.world.git.rules.protect = [];
    expectCode(0, await agent.run());

    expect(agent.world.remote.rows('.holdfast/times', 'main')).toMatchObject([{ event: 'done' }]);
    expect([agent.starts, agent.rows('holdfast/pr/agent'), agent.openIssues]).toEqual([evenings(2), ['1001'], []]);
  });

  test('a run does one time, and `holdfast catch-up` starts another until none is owed', async () => {
    const agent = await freshAgent({ 'catch-up': '3d' });
    const dispatches = async (when: string) => {
      const job = await at(agent, when).runner({ workflow: 'watchdog.yml' });
      return (await job.step({ run: 'holdfast catch-up --dry-run' })).log.includes('agent.yml would be dispatched');
    };
    await at(agent, '2 22:05').run();
    const late = await at(agent, '4 22:05').run();
    expect(late.first.warnings.join()).toContain('leaves 1 scheduled time');
    expect(await dispatches('4 23:00')).toBe(true);

    await at(agent, '4 23:01').run({}, DISPATCH);
    expect(await dispatches('4 23:30')).toBe(false);
    expectCode(0, await at(agent, '4 23:40').run({}, DISPATCH));

    expect([agent.starts, agent.thens]).toEqual([evenings(2, 3, 4), evenings(2, 3, 4)]);
  });

  test('a time that `validate` has refused is tried again, and a re-run of `then` is for its own time', async () => {
    const agent = await freshAgent({ 'catch-up': '3d', validate: 'false' });
    expectCode(1, await at(agent, '2 22:05').run());
    agent.change({ validate: 'true', ...followedBy('echo "$HOLDFAST_SCHEDULED_AT" >> "$THENS"; false') });
    const { first } = await at(agent, '3 22:05').run();

    await at(agent, '3 23:00').second(first, {}, { attempt: 2 });

    expect([agent.starts, agent.thens]).toEqual([evenings(2, 2), evenings(2, 2)]);
  });

  test('a dry run whose result was left waiting does no time', async () => {
    const agent = await freshAgent({ 'catch-up': '3d' });
    await at(agent, '2 22:05').runOnlyFirst({ 'dry-run': 'true' }, DISPATCH);

    await at(agent, '2 22:10').run();

    expect([agent.rows(), agent.thens]).toEqual([['1002'], evenings(2)]);
  });

  test.each(['2026-03-09T22:00:00Z', '2020-01-01T22:00:00Z', '2026-03-03T21:59:00Z'])(
    'a result that claims to be for %s records no time',
    async (scheduledAt) => {
      const agent = await freshAgent({ 'catch-up': '3d' });
      await at(agent, '2 22:05').run();

      await agent.second(await upload(at(agent, '3 22:05'), forgedArchive({}, { account: { scheduledAt } })));

      expect(agent.world.remote.rows('.holdfast/times').map((row) => row.at)).toEqual(evenings(2));
      expect(agent.thens).toEqual(evenings(2, 3));
    },
  );
});
