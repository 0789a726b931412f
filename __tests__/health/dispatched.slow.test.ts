import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import type { Run } from '../rig/runs.js';
import { check, config, hoursAgo } from './seeds.js';

const CRON = 'schedule: [{ cron: "0 * * * *" }], ';
const WATCHED = { checks: { 'on-time': { type: 'schedule', workflow: 'poll.yml', alert: '3h' } } };

async function judged(triggers: string, settings: object, run: Partial<Run>, hours = 1) {
  const path = '.github/workflows/poll.yml';
  const workflow = `on: { ${triggers}workflow_dispatch: {}, repository_dispatch: {}, push: {} }\njobs: {}\n`;
  const world = await freshWorld({ [path]: workflow, ...config(settings) });
  world.api.workflows.push({ id: 1, path, name: 'poll', state: 'active' });
  const usual = { id: 1, workflowId: 1, event: 'workflow_dispatch', status: 'completed', conclusion: 'success' };
  world.api.runs.push({ ...usual, createdAt: hoursAgo(hours), ...run });
  return check(await world.laptop(), [], { GH_TOKEN: world.token });
}

test.each<[Partial<Run>, string]>([
  [{}, 'warn'],
  [{ event: 'repository_dispatch' }, 'warn'],
  [{ event: 'push' }, 'alert'],
  [{ branch: 'trial' }, 'alert'],
  [{ conclusion: 'failure' }, 'alert'],
])('while its cron does not fire, a dispatched success, changed by %j, makes the schedule %s', async (run, level) => {
  expect((await judged(CRON, {}, run)).levels['schedule:poll.yml']).toBe(level);
});

test('a cron that has stopped is only a fallback once its check is set up for an outside scheduler', async () => {
  expect((await judged(CRON, WATCHED, {})).levels['on-time']).toBe('ok');
});

test('a workflow that only an outside scheduler starts is watched once its check says how often it should run', async () => {
  const unsaid = { checks: { 'on-time': { type: 'schedule', workflow: 'poll.yml' } } };

  expect((await judged('', WATCHED, {}, 2)).levels['on-time']).toBe('ok');
  expect((await judged('', WATCHED, {}, 4)).levels['on-time']).toBe('alert');
  expect((await judged('', unsaid, {})).said['on-time']).toContain('Give its check an `alert`');
});
