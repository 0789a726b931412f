import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { FILE, HEAD, protectedWorld } from '../destinations/pull-request/scenarios.js';
import { runWorkflow } from '../rig/act/act.js';
import { caller, expression } from '../rig/act/caller.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { LOGINS } from '../rig/actors.js';
import { newPrivateKey } from '../rig/rest/app.js';
import { REPOSITORY } from '../rig/site.js';
import type { World } from '../rig/world.js';

const OUTPUTS = ['outcome', 'pull-request-number', 'pull-request-url'];

/** Its main takes only signed pull requests, which the workflow's token may not open. */
async function strictWorld(): Promise<World> {
  const world = await protectedWorld();
  world.git.rules.signatures = ['main'];
  world.pulls.actionsMayOpen = false;
  return world;
}

function proposeAsApp(world: World, inputs: object, { key = world.api.app.privateKey, otherJobs = {} } = {}) {
  const given = { 'app-client-id': world.api.app.clientId, paths: 'data', 'pull-request': 'true', ...inputs };
  const workflow = caller(given, { secrets: { 'app-private-key': expression('secrets.APP_KEY') } }, otherJobs);
  return runWorkflow(world, workflow, { secrets: { APP_KEY: key } });
}

/** Whose tokens made the calls that match, as in `POST /pulls`. */
function callersOf({ api }: World, pattern: RegExp) {
  const calls = api.calls.filter(({ method, path }) =>
    pattern.test(`${method} ${path.replace(`/repos/${REPOSITORY}`, '')}`),
  );
  return [...new Set(calls.map(({ by }) => by))];
}

/** The token, as it is and as git sends it, and each line of the key. */
function secretsIn(text: string, { appToken, api }: World): string[] {
  const basic = Buffer.from(`x-access-token:${appToken}`).toString('base64');
  const lines = api.app.privateKey.split('\n').filter((line) => line.length === 64);
  return [appToken, basic, ...lines].filter((secret) => text.includes(secret));
}

test("the App's token checks out, signs, pushes and opens the pull request, whose outputs come back", async () => {
  const world = await strictWorld();
  const listener = await world.serve();
  const fields = OUTPUTS.map((name) => `--data-urlencode '${name}=${expression(`needs.scrape.outputs.${name}`)}'`);
  const steps = [{ run: `curl -fsS --get ${fields.join(' ')} ${listener.url}` }];
  const otherJobs = { next: { needs: 'scrape', 'runs-on': 'ubuntu-latest', steps } };

  const log = expectExit(0, await proposeAsApp(world, { run: append('a', FILE) }, { otherJobs }));

  expect(new Set(world.git.requests.map(({ by }) => by))).toEqual(new Set(['app']));
  expect([world.remote.read(FILE, HEAD), world.remote.isSigned(HEAD)]).toEqual([rows('first', 'a'), true]);
  expect(world.remote.git('log', '-1', '--format=%an', HEAD)).toBe(LOGINS.app);
  expect(world.pulls.all).toMatchObject([{ number: 1, state: 'open', head: HEAD, user: LOGINS.app }]);
  expect(callersOf(world, /^\w+ \/(git|pulls)/)).toEqual(['app']);
  expect(world.api.calls.at(-1)).toMatchObject({ method: 'DELETE', path: '/installation/token' });
  expect(listener.received.map(({ query }) => query)).toEqual([
    { outcome: 'proposed', 'pull-request-number': '1', 'pull-request-url': `${world.serverUrl}/${REPOSITORY}/pull/1` },
  ]);
  expect(secretsIn(log, world)).toEqual([]);
});

test("a failure is reported with the workflow's token, and a job that prints all it has shows no secret", async () => {
  const world = await strictWorld();
  const listener = await world.serve();
  const run = `env | curl -fsS --data-binary @- ${listener.url}
    git config --get-regexp extraheader | tee /dev/stderr | cut -d ' ' -f 4 | base64 -d
    echo; exit 3`;

  const log = expectExit(1, await proposeAsApp(world, { run, branch: 'main' }));

  expect(world.api.issues).toMatchObject([{ state: 'open' }]);
  expect(callersOf(world, /^\w+ \/(issues|actions)/)).toEqual(['workflow']);
  expect(new Set(world.git.requests.map(({ by }) => by))).toEqual(new Set(['app']));
  expect(log).toMatch(/\| x-access-token:\*\*\*/);
  expect(listener.received).toMatchObject([{ body: expect.stringContaining('HOLDFAST_RUN=') }]);
  expect(secretsIn(log + listener.received[0]?.body + JSON.stringify(world.api.issues), world)).toEqual([]);
});

test("a key that is not the App's fails the run at setup, with an alert, and the job does not start", async () => {
  const world = await strictWorld();
  const listener = await world.serve();

  const log = expectExit(1, await proposeAsApp(world, { run: `curl -fsS ${listener.url}` }, { key: newPrivateKey() }));

  expect(log).toContain('A JSON web token could not be decoded');
  expect(log).toContain('stage=setup');
  expect([listener.received, world.remote.branches()]).toEqual([[], ['main']]);
  expect(world.api.issues).toMatchObject([{ state: 'open' }]);
});
