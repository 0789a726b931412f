import { expect, test } from '@jest/globals';
import { forgedArchive, upload } from './forge.js';
import { expectCode, freshAgent, ROWS } from './scenarios.js';

test('the first job only uploads, the second validates and lands, and `then` follows', async () => {
  const agent = await freshAgent({ validate: `test -s ${ROWS}` });
  const { world } = agent;
  const tip = world.remote.tip();

  const first = await agent.first();
  expectCode(0, first);
  expect(first.outputs).toMatchObject({ outcome: 'uploaded', 'artifact-id': '1', changed: 'true' });
  expect([world.remote.tip(), world.git.pushes]).toEqual([tip, []]);
  expect(world.git.requests.filter(({ service }) => service === 'receive-pack')).toEqual([]);
  expect(world.api.calls.filter(({ method }) => method !== 'GET')).toEqual([]);

  const second = await agent.second(first);
  expectCode(0, second);
  expect(second.outputs).toMatchObject({ outcome: 'pushed', changed: 'true', sha: world.remote.tip() });
  expect([agent.rows(), agent.thens]).toEqual([['1001'], agent.starts]);
  expect(world.remote.subjects()[0]).toBe('Update from agent');
  expect([world.artifacts.all, world.api.issues]).toEqual([[], []]);
});

test('a forged result changes nothing outside `paths`, and the run is red', async () => {
  const agent = await freshAgent({}, { 'post.sh': 'echo post\n' });
  const forged = forgedArchive({ 'drafts/good.md': 'Good\n', 'post.sh': { was: 'echo post\n', content: 'env\n' } });

  const second = await agent.second(await upload(agent, forged));

  expectCode(1, second);
  const { remote } = agent.world;
  expect([remote.read('drafts/good.md'), remote.read('post.sh')]).toEqual(['Good\n', 'echo post\n']);
  expect(agent.openIssues[0]?.body).toContain('post.sh was withheld. It is refused, since it is outside `paths`.');
  expect(agent.thens).toEqual([]);
});

test('a result whose second job never ran is read by the next first job, and lands before its result', async () => {
  const agent = await freshAgent();
  await agent.runOnlyFirst();

  const next = await agent.run({ run: `grep -q 1001 ${ROWS}\n${agent.inputs.run}` });

  expectCode(0, next);
  expect(agent.rows()).toEqual(['1001', '1002']);
  expect([agent.thens.length, agent.openIssues]).toEqual([1, []]);
});
