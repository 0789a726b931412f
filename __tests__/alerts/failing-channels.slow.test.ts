import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { abandoned, effects } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { issueStates, webhookIn } from './listeners.js';

const IN_DOUBT = effects('once', 2, abandoned('digest'));

test('channels that all fail cost the job nothing, and the next run tells them', async () => {
  const world = await freshWorld(IN_DOUBT);
  let status = 500;
  const hook = await webhookIn(world, () => ({ status }));
  const monitor = await world.serve(() => 'drop');
  world.api.onCall = ({ method }) => (method === 'POST' ? { status: 403, body: { message: 'No' } } : undefined);

  const first = await world.run({ ...hook.inputs, 'heartbeat-url': monitor.url, run: append('a') });
  expect([first.code, world.remote.read('rows.jsonl')]).toEqual([0, rows('a')]);
  for (const words of ['Grant `issues: write`', 'the server answered 500', 'heartbeat', 'nobody has been told'])
    expect(first.warnings.join('\n')).toContain(words);

  status = 200;
  world.api.onCall = undefined;
  await world.run({ ...hook.inputs, run: 'true' });
  expect(hook.events()).toEqual(['opened', 'opened']);
  expect(issueStates(world)).toEqual(['open']);
});

test('with issues off the webhook hears of the start and the end, and with no webhook a healthy run warns', async () => {
  const world = await freshWorld();
  world.api.repository.has_issues = false;
  const hook = await webhookIn(world);

  const failure = await world.run({ ...hook.inputs, run: 'exit 1' });
  await world.run({ ...hook.inputs, run: 'true' });
  const unheard = await world.run({ run: 'true' });

  expect(failure.warnings).toEqual([expect.stringContaining('Issues are turned off')]);
  expect(hook.events()).toEqual(['opened', 'resolved']);
  expect(unheard).toMatchObject({ code: 0, warnings: [expect.stringContaining('No alert channel is working')] });
});

test('a malformed webhook address does not stop the issue', async () => {
  const world = await freshWorld(IN_DOUBT);
  const env = { GH_TOKEN: world.token, HOLDFAST_ALERT_WEBHOOK: 'hooks/T0/B0/secret' };

  const { stderr } = await (await world.job()).cli(['check'], { env });

  expect(issueStates(world)).toEqual(['open']);
  expect(stderr).toContain('HOLDFAST_ALERT_WEBHOOK is not a URL');
  expect(stderr).not.toContain('T0/B0');
});
