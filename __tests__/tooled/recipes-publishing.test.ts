import { expect, test } from '@jest/globals';
import { HEAD, pullStates } from '../destinations/pull-request/scenarios.js';
import { jsonl, story } from '../effects/scenarios.js';
import { runWorkflow } from '../rig/act/act.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { LOGINS } from '../rig/actors.js';
import { freshWorld } from '../rig/fresh.js';
import type { Files, World } from '../rig/world.js';
import { FORBIDDEN } from '../schedule/scenarios.js';
import { NPM } from './recipe-scripts.js';
import { recipe } from './recipes.js';

/** Its main takes only pull requests, and every branch only signed commits. */
async function strictWorld(files?: Files): Promise<World> {
  const world = await freshWorld(files);
  Object.assign(world.git.rules, { ruleset: ['main'], signatures: true });
  return world;
}

test('the scraper makes the data branch and adds to it, signed, and main stands still', async () => {
  const world = await strictWorld();
  const main = world.remote.tip();
  const source = await world.serve(() => ({ body: `{"open":${source.received.length}}\n` }));
  const run = () => runWorkflow(world, recipe('A scraper on a protected main'), { vars: { SOURCE_URL: source.url } });
  expectExit(0, await run());
  expectExit(0, await run());
  expect(world.remote.files('data')).toEqual(['snapshots/latest.json']);
  const snapshots = ['data^', 'data'].map((commit) => world.remote.read('snapshots/latest.json', commit));
  expect(snapshots).toEqual(['{"open":1}\n', '{"open":2}\n']);
  expect([world.remote.isSigned('data'), world.remote.tip(), world.api.issues]).toEqual([true, main, []]);
});

test('the poster sends one row a run and none twice, and main stands still', async () => {
  const heading = 'A poster on a protected main';
  const world = await strictWorld({ '.github/holdfast.yml': recipe(heading, 1), 'news.jsonl': jsonl(['a', 'b']) });
  const main = world.remote.tip();
  const platform = await world.serve();
  const options = { vars: { POST_URL: platform.url }, secrets: { POST_TOKEN: 'made-up-token' } };
  for (const posted of [['a'], ['a', 'b'], ['a', 'b']]) {
    expectExit(0, await runWorkflow(world, recipe(heading), options));
    expect(platform.received.map(({ body }) => JSON.parse(body).id)).toEqual(posted);
  }
  expect(story(world, 'news', 'holdfast/state').filter((line) => line.startsWith('sent'))).toHaveLength(2);
  expect([world.remote.tip(), world.api.issues]).toEqual([main, []]);
}, 240_000);

test("the App's update waits for its checks, outlasts a rival lockfile, and merges at once when nothing is due", async () => {
  const lock = (version: number) => `{"tides":${version}}\n`;
  const world = await strictWorld({ 'package-lock.json': lock(1), 'newest.json': lock(2) });
  world.git.rules.signatures = ['main'];
  world.pulls.actionsMayOpen = false;
  const { clientId, privateKey } = world.api.app;
  const options = { vars: { APP_CLIENT_ID: clientId }, secrets: { APP_PRIVATE_KEY: privateKey }, standIns: NPM };
  const run = () => runWorkflow(world, recipe('A dependency update that merges itself'), options);

  expectExit(0, await run());
  expect(world.pulls.all).toMatchObject([
    {
      state: 'open',
      title: 'Update the dependencies',
      user: LOGINS.app,
      labels: ['dependencies'],
      autoMerge: 'SQUASH',
    },
  ]);
  expect(['main', HEAD].map((ref) => world.remote.read('package-lock.json', ref))).toEqual([lock(1), lock(2)]);

  world.remote.commit({ 'package-lock.json': lock(3), 'newest.json': lock(4) });
  expectExit(0, await run());
  world.pulls.merge(1, 'squash', { deleteHead: true });
  expect(world.remote.read('package-lock.json')).toBe(lock(4));

  world.remote.commit({ 'newest.json': lock(5) });
  world.pulls.status = 'clean';
  expectExit(0, await run());
  expect([pullStates(world), world.remote.read('package-lock.json')]).toEqual([['1 merged', '2 merged'], lock(5)]);
  // The recipe grants the workflow's token no more than this, which act does not enforce.
  expect(world.git.pushes.filter(({ by }) => by !== 'app')).toEqual([]);
  expect(world.api.calls.filter(({ by, path }) => by === 'workflow' && /pulls|graphql|labels/.test(path))).toEqual([]);
  expect(world.api.issues).toEqual([]);
}, 240_000);

test("the formatter adds one commit to a pull request's branch, and skips a fork's", async () => {
  const world = await freshWorld({ 'code.js': 'let a = 1;\n' });
  const main = world.remote.tip();
  world.remote.git('branch', 'topic', 'main');
  const pushed = world.remote.commit({ 'code.js': 'let a  =   2;\n' }, { branch: 'topic' });
  const run = (repository?: string) =>
    runWorkflow(world, recipe('A formatter on pull requests'), {
      pullRequest: { head: 'topic', repository },
      standIns: NPM,
    });
  // The recipe grants no permission for the API.
  world.api.onCall = () => FORBIDDEN;
  expectExit(0, await run('stranger/data'));
  expect(world.git.requests).toEqual([]);
  expect(expectExit(0, await run())).not.toContain('actions: read');
  expectExit(0, await run());
  expect(world.remote.read('code.js', 'topic')).toBe('let a = 2;\n');
  expect([world.remote.subjects('topic')[0], world.remote.tip('topic^')]).toEqual(['Format the code', pushed]);
  expect([world.remote.files('topic'), world.remote.tip()]).toEqual([['README.md', 'code.js'], main]);
  expect(world.api.calls.filter(({ path }) => !/actions\/runs\/\d+$/.test(path))).toEqual([]);
});

test('each release gets its tag and `latest`, and an old version is not tagged again', async () => {
  const world = await freshWorld();
  const release = (version: string) =>
    runWorkflow(world, recipe('A release tag'), { event: 'workflow_dispatch', inputs: { version } });
  const tagged = (...tags: string[]) => tags.map((tag) => world.remote.git('log', '-1', '--format=%s', tag));
  expectExit(0, await release('1.4.2'));
  expectExit(0, await release('1.5.0'));
  expect(tagged('v1.4.2', 'v1.5.0', 'latest')).toEqual(['Release 1.4.2', 'Release 1.5.0', 'Release 1.5.0']);
  expect(world.remote.read('version.txt', 'v1.5.0')).toBe('1.5.0\n');

  const first = world.remote.tip('v1.4.2');
  expectExit(1, await release('1.4.2'));
  expect(world.remote.tip('v1.4.2')).toBe(first);
  expect([world.remote.read('version.txt'), ...tagged('latest')]).toEqual(['1.4.2\n', 'Release 1.4.2']);
}, 240_000);
