import { expect, test } from '@jest/globals';
import { append } from '../destinations/delivery/rows.js';
import { rescuedRun } from '../destinations/delivery/scenarios.js';
import { hoursLater, issueCalls, issueStates } from './listeners.js';
import { blipping } from './scenarios.js';

test.each(['true', 'false'])('six blips make one issue and four messages, with alert-issue: %s', async (issue) => {
  const { world, hook, play } = await blipping({ 'alert-issue': issue });
  const states = (state: string) => (issue === 'true' ? [state] : []);

  await play('x.x.x.x.x.x.');
  expect([issueStates(world), hook.events()]).toEqual([states('open'), ['opened', 'resolved', 'opened']]);

  await play('.', 23);
  expect(issueStates(world)).toEqual(states('open'));
  await play('.', 25);
  expect([issueStates(world), hook.events().slice(3)]).toEqual([states('closed'), ['resolved']]);
});

test('an issue that waits for steadiness says so, can be closed by hand, and reopens even then', async () => {
  const { world, play } = await blipping();

  await play('x.x.');
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringMatching(/^🟡.*for a day/s) }]);
  expect(world.api.issues[0].body).not.toContain('What to do');

  world.api.issues[0].state = 'closed';
  await play('.');
  expect(issueStates(world)).toEqual(['closed']);
  await play('x');
  expect(world.api.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('What to do') }]);
});

test('any run closes an issue that has been steady, and trouble that needs a person is told meanwhile', async () => {
  const { world, hook, inputs, play } = await blipping();
  await play('x.x.');
  await world.run({ ...inputs, run: 'true' }, { ...hoursLater(25), workflow: 'other.yml' });
  expect(issueStates(world)).toEqual(['closed']);

  await play('x.', 26);
  const told = hook.events().length;
  await world.run({ ...inputs, 'secret-env': 'KEY=made-up-key', run: 'echo $KEY > key.txt' }, hoursLater(27));

  expect(hook.events().slice(told)).toEqual(['opened']);
});

test('an ended incident costs no call, is forgotten after a day, and a later failure is a new one', async () => {
  const { world, play } = await blipping();
  await play('x.');
  world.api.calls = [];

  await play('.', 23);
  expect(issueCalls(world)).toEqual([]);
  await play('.', 25);
  expect(world.remote.git('for-each-ref', 'refs/holdfast')).toBe('');
  await play('x.', 26);

  expect(issueStates(world)).toEqual(['closed', 'closed']);
});

test('an error page waits as a failure does', async () => {
  const { world, inputs } = await blipping({ 'alert-after': '2' }, { 'data.json': '{}' });
  const run = 'echo "<!DOCTYPE html><title>Down</title>" > data.json';

  await world.run({ ...inputs, run });
  expect(issueStates(world)).toEqual([]);
  await world.run({ ...inputs, run });
  expect(issueStates(world)).toEqual(['open']);
});

test('a result that missed the branch never waits, nor does a failure that cannot be counted', async () => {
  const { world, hook, inputs } = await blipping({ 'alert-after': '9' });

  await world.run({ ...inputs, job: 'leak', 'secret-env': 'KEY=made-up-key', run: 'echo $KEY > key.txt' });
  await rescuedRun(world, { ...inputs, run: `${append('a')}; exit 1` });

  expect(hook.received.map(({ body }) => JSON.parse(body).incident)).toEqual([
    'job:leak',
    'job:watch',
    'rescues on main',
  ]);
});
