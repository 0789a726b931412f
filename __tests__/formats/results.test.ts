import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { forgedArchive, upload } from '../isolated/forge.js';
import { expectCode, freshAgent } from '../isolated/scenarios.js';
import { evenings, march } from '../schedule/scenarios.js';
import { frozenRecords } from './frozen.js';

const budgetOf = (limit: number) => ({
  '.github/holdfast.yml': `budgets: { model: { count: cost, per-day: ${limit} } }`,
});

test('a version 1 result that was left waiting lands whole, with its time, its counts and its message', async () => {
  const files = { 'drafts/edited.md': 'Old\n', 'drafts/gone.md': 'Gone\n', ...budgetOf(5) };
  const agent = await freshAgent({ budget: 'model', 'catch-up': '3d' }, files);
  agent.now = march('2 22:05');
  // The name is part of the format: it is how a run finds the artifact.
  await upload(agent, readFileSync('__tests__/formats/v1/result.tar.gz'), 'holdfast-result-17382d3ab35d');

  expectCode(0, await agent.run());

  const { remote } = agent.world;
  expect(['edited.md', 'gone.md', 'link'].map((name) => remote.read(`drafts/${name}`))).toEqual([
    'New\n',
    undefined,
    'edited.md',
  ]);
  expect(agent.ledger()).toMatchObject([{ spent: '0.42', report: { drafts: 1 } }]);
  expect([agent.starts, agent.thens, remote.subjects()[0]]).toEqual([[], evenings(2), 'agent: Add a draft']);
});

test('a result of a newer version is refused, and stays in its artifact', async () => {
  const agent = await freshAgent();

  const { errors } = await agent.second(await upload(agent, forgedArchive({}, { manifest: { v: 2 } })));

  expect([errors.join(), agent.world.artifacts.all.length]).toEqual([expect.stringContaining('newer Holdfast'), 1]);
});

test.each([
  [0.5, 'the budget model is used up, with 0.5 of 0.5 today'],
  [5, 'asked not to be started before 2026-03-02T23:10'],
])('version 1 rows say what was spent of %d, and how long the job waits', async (limit, says) => {
  const agent = await freshAgent({ budget: 'model' }, { ...frozenRecords('ledger', 'spending'), ...budgetOf(limit) });
  agent.now = march('2 22:30');

  expect([(await agent.first()).log, agent.starts]).toEqual([expect.stringContaining(says), []]);
});
