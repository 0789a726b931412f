import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { archivedRun } from '../destinations/delivery/scenarios.js';
import { abandoned, CONFIG, config, effects, ledger, succeeded } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { rememberedIn } from './incidents.js';
import { issueStates, webhookIn } from './listeners.js';

test('with every push refused it still alerts only once, and closes when the results land', async () => {
  const world = await freshWorld();
  const hook = await webhookIn(world);

  await archivedRun(world, { ...hook.inputs, run: append('a') });
  const { summary } = await archivedRun(world, { ...hook.inputs, run: append('b') });
  expect(world.api.issues).toMatchObject([
    { state: 'open', body: expect.stringContaining('dispatch a new run; do not re-run') },
  ]);

  await world.run({ ...hook.inputs, run: 'true' });
  expect(issueStates(world)).toEqual(['closed']);
  expect(hook.events()).toEqual(['opened', 'resolved']);
  expect(summary).toMatch(/\| watch \|.*❌ failed at push/);
});

test('an archive that vanishes keeps its alert open until it is discarded', async () => {
  const world = await freshWorld();
  await archivedRun(world, { run: append('a') });
  for (const artifact of world.artifacts.all) artifact.hidden = true;

  const job = await world.job();
  await job.cli(['check'], { env: { GH_TOKEN: world.token } });
  expect(world.api.issues).toMatchObject([{ state: 'open', title: expect.stringContaining('cannot be found') }]);

  const [, discard = 'false'] = /^(holdfast recover --discard .*)/m.exec(world.api.issues[0]?.body ?? '') ?? [];
  expect(await (await world.laptop()).sh(discard, { GH_TOKEN: world.token })).toMatchObject({ code: 0 });
  await job.step({ run: 'true' });
  expect(issueStates(world)).toEqual(['closed']);
});

test('the alert for a ledger that cannot be read closes once it can', async () => {
  const path = '.holdfast/ledger/poll/2026-01.jsonl';
  const world = await freshWorld({ [path]: '{"job":' });

  const { code } = await world.run({ run: 'true' });
  expect([code, ...issueStates(world)]).toEqual([0, 'open']);

  world.remote.commit({ [path]: '' });
  await world.run({ run: 'true' });
  expect(issueStates(world)).toEqual(['closed']);
});

test('a typo in the configuration alerts, and neither ends other incidents nor wakes a skipped check', async () => {
  const settings = config({
    queues: { posts: { file: 'posts.jsonl', 'max-attempts': 1 } },
    'skip-checks': ['output:backfill'],
  });
  const world = await freshWorld({
    ...settings,
    'posts.jsonl': rows('a', 'b'),
    ...effects('posts', 2, { key: 'a', event: 'failed' }, { key: 'b', event: 'sent', claim: 'its-claim' }),
    ...ledger(succeeded('backfill', 500, { rows: 9000 })),
  });
  const hook = await webhookIn(world);
  const inputs = { ...hook.inputs, 'alert-issue': 'false', run: 'true' };

  await world.run(inputs);
  world.remote.commit({ [CONFIG]: `${settings[CONFIG]}timezon: UTC\n` });
  await world.run(inputs);

  expect(hook.received.map(({ body }) => JSON.parse(body))).toMatchObject([
    { event: 'opened', incident: 'held:posts on main' },
    { event: 'opened', incident: 'configuration on main' },
  ]);
});

test('an issue closed by hand ends the incident of a job that is gone, and reopens if the trouble goes on', async () => {
  const world = await freshWorld(effects('once', 2, abandoned('digest')));
  await world.run({ run: 'exit 1' }, { workflow: 'gone.yml' });
  for (const issue of world.api.issues) issue.state = 'closed';

  await world.run({ run: 'true' });

  expect(world.api.issues).toMatchObject([
    { title: expect.stringContaining('gone failed'), state: 'closed' },
    { title: expect.stringContaining('in doubt'), state: 'open' },
  ]);
  expect(rememberedIn(world.remote).find(({ key }) => key === 'job:gone')).toHaveProperty('endedAt');
});
