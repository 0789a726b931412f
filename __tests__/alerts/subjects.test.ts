// An incident belongs to the branch, job, queue or check that is in trouble, whichever run happens to see the trouble.
import { expect, test } from '@jest/globals';
import { append } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';
import { issueStates } from './listeners.js';
import {
  AUTO_MERGE,
  agePullRequest,
  checkOutState,
  UNCOVERED,
  WATCHDOG,
  workflowWith,
  worldWithCheck,
  worldWithSilentPlatform,
} from './troubles.js';

test.each(['holdfast check; holdfast check --branch other', 'holdfast check --branch other; holdfast check'])(
  'a watchdog that runs `%s` opens an issue when `other` fails a check, and a healthy main does not close it',
  async (run) => {
    const world = await worldWithCheck();
    world.remote.commit(UNCOVERED, { branch: 'other' });

    const { code } = await world.run({ run }, WATCHDOG);
    expect({ code, issues: issueStates(world) }).toEqual({ code: 1, issues: ['open'] });

    await world.run({ run: 'holdfast check' }, WATCHDOG);
    expect(issueStates(world)).toEqual(['open']);
  },
);

test("checking another branch from the admin form leaves main's issue open", async () => {
  const world = await worldWithCheck();
  world.remote.commit(UNCOVERED);
  await world.run({ run: 'holdfast check' }, WATCHDOG);
  const before = issueStates(world);

  const form = await world.job({ workflow: 'admin.yml', event: 'workflow_dispatch' });
  await form.step({ run: 'holdfast admin -- "$LINE"', recover: 'false' }, { env: { LINE: 'check --branch other' } });

  expect({ before, after: issueStates(world) }).toEqual({ before: ['open'], after: ['open'] });
});

test('a doubt on a data branch has one issue, although both its job and the watchdog see it', async () => {
  const onData = { paths: 'out', 'data-branch': 'data' };
  const world = await worldWithSilentPlatform(onData);
  await world.run({ ...onData, run: 'holdfast queue drain posts' });
  const before = issueStates(world);

  await world.run({ run: 'holdfast check' }, WATCHDOG);

  expect({ before, after: issueStates(world) }).toEqual({ before: ['open'], after: ['open'] });
});

test('the issue of a job that failed to check out its `repository-path` closes when the job works', async () => {
  const world = await freshWorld();
  world.remote.commit({ 'rows.jsonl': '' }, { branch: 'data' });
  const inputs = { run: append('a', 'state/rows.jsonl'), 'repository-path': 'state' };
  await (await world.job()).step(inputs, { status: 'failure' });
  const before = issueStates(world);

  const job = await world.job();
  await checkOutState(world, job, 'data');
  const { code } = await job.step(inputs);

  expect({ before, code, after: issueStates(world) }).toEqual({ before: ['open'], code: 0, after: ['closed'] });
});

test('the watchdog leaves open the issue of a stuck pull request whose `job` is an expression', async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: This is an expression of Actions.
  const world = await freshWorld(workflowWith({ ...AUTO_MERGE, job: '${{ matrix.site }}' }));
  const inputs = { ...AUTO_MERGE, job: 'north' };
  await world.run({ ...inputs, run: append('a') });
  agePullRequest(world);
  await world.run({ ...inputs, run: 'true' });
  const before = issueStates(world);

  await world.run({ run: 'holdfast check' }, WATCHDOG);

  expect({ before, after: issueStates(world) }).toEqual({ before: ['open'], after: ['open'] });
});
