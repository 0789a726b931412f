// Looks from other branches and other jobs, which see only a part of an incident's subject.
import { expect, test } from '@jest/globals';
import { append } from '../destinations/delivery/rows.js';
import { freshQueue } from '../effects/scenarios.js';
import { config, failed, ledger } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { issueStates, webhookIn } from './listeners.js';
import {
  AUTO_MERGE,
  agePullRequest,
  checkOutState,
  WATCHDOG,
  workflowWith,
  worldWithSilentPlatform,
} from './troubles.js';

test("a run on a trial branch neither repeats nor ends the issue of a data branch's doubt", async () => {
  const onData = { paths: 'out', 'data-branch': 'data' };
  const world = await worldWithSilentPlatform(onData);
  world.remote.git('branch', 'trial', 'main');
  const tryOut = () => world.run({ ...onData, run: 'true' }, { branch: 'trial', event: 'workflow_dispatch' });
  await world.run({ ...onData, run: 'holdfast queue drain posts' });

  await tryOut();
  const inDoubt = issueStates(world);
  await (await world.laptop()).cli(['queue', 'resolve', 'posts', 'a', '--as', 'sent']);
  await tryOut();
  const afterTrial = issueStates(world);
  await world.run({ ...onData, run: 'true' });

  expect({ inDoubt, afterTrial, atLast: issueStates(world) }).toEqual({
    inDoubt: ['open'],
    afterTrial: ['open'],
    atLast: ['closed'],
  });
});

test('a stuck pull request has one issue, whichever branch is checked', async () => {
  const world = await freshWorld(workflowWith(AUTO_MERGE));
  world.remote.git('branch', 'other', 'main');
  await world.run({ ...AUTO_MERGE, run: append('a') });
  agePullRequest(world);

  await world.run({ run: 'holdfast check; holdfast check --branch other' }, WATCHDOG);
  world.pulls.merge(1, 'squash');
  await world.run({ run: 'holdfast check' }, WATCHDOG);

  expect(issueStates(world)).toEqual(['closed']);
});

test("a job that has not read a queue's file leaves the issue of an exhausted row open", async () => {
  const inputs = { paths: 'posts.jsonl', 'data-branch': 'data' };
  const files = workflowWith({ ...inputs, 'data-branch': '$'.concat('{{ vars.DATA }}') });
  const { world, platform } = await freshQueue([], { queue: { 'max-attempts': 2 }, files });
  platform.treat = (key) => (key === 'a' ? 'defer' : 'accept');
  await world.run({ ...inputs, run: `${append('a', 'posts.jsonl')}; ${append('b', 'posts.jsonl')}` });
  await world.run({ ...inputs, run: 'holdfast queue drain posts; holdfast queue drain posts || true' });

  await world.run({ run: 'true' }, { workflow: 'scrape.yml' });
  await world.run({ run: 'holdfast check' }, WATCHDOG);

  expect(world.api.issues.filter(({ title }) => title.includes('exhausted')).map(({ state }) => state)).toEqual([
    'open',
  ]);
});

test("a job that no longer has `pull-request` ends its pull request's issue, where the watchdog cannot", async () => {
  const world = await freshWorld({ ...workflowWith(AUTO_MERGE), ...config({ writer: 'anywhere' }) });
  await world.run({ ...AUTO_MERGE, run: append('a') });
  agePullRequest(world);
  await world.run({ run: 'holdfast check' }, WATCHDOG);
  world.pulls.merge(1, 'squash');
  world.remote.commit(workflowWith({}));

  await world.run({ run: 'true' });

  expect(issueStates(world)).toEqual(['closed']);
});

test("a job that succeeds on a branch with a fix leaves main's issue open", async () => {
  const world = await freshWorld();
  world.remote.git('branch', 'fix', 'main');
  await world.run({ run: 'exit 1' });

  await world.run({ run: 'true' }, { branch: 'fix', env: { GITHUB_REF: 'refs/heads/main' } });

  expect(issueStates(world)).toEqual(['open']);
});

test("an old copy of a job's ledger on another branch does not reopen that job's incident", async () => {
  const world = await freshWorld(ledger(failed('scrape', 50), failed('scrape', 49), failed('scrape', 48)));
  world.remote.git('branch', 'data', 'main');
  const hook = await webhookIn(world);
  const onCopy = await world.job();
  await checkOutState(world, onCopy, 'data');

  await onCopy.step({ run: 'true', 'repository-path': 'state', ...hook.inputs });
  await world.run({ run: 'true', ...hook.inputs }, { workflow: 'scrape.yml' });

  expect(hook.events()).not.toContain('resolved');
});
