import { expect, test } from '@jest/globals';
import { runWorkflow } from '../rig/act/act.js';
import { caller, expression } from '../rig/act/caller.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { freshWorld } from '../rig/fresh.js';

const run = 'echo new >> log.txt';

test('an existing branch is what setup and the job read, and the only one written', async () => {
  const world = await freshWorld({ 'log.txt': 'main\n' });
  world.remote.commit({ 'log.txt': 'data\n' }, { branch: 'data' });
  const main = world.remote.tip();
  const workflow = caller({ run, branch: 'data', setup: 'grep -x data log.txt' });
  expectExit(0, await runWorkflow(world, workflow));
  expect(world.remote.read('log.txt', 'data')).toBe('data\nnew\n');
  expect(world.remote.tip()).toBe(main);
});

test('a missing branch is created from the one that started the run', async () => {
  const world = await freshWorld({ 'log.txt': 'main\n' });
  const main = world.remote.tip();
  expectExit(0, await runWorkflow(world, caller({ run, branch: 'data' })));
  expect(world.remote.read('log.txt', 'data')).toBe('main\nnew\n');
  expect([world.remote.tip('data^'), world.remote.tip()]).toEqual([main, main]);
});

test('an outage while an existing branch is checked out is not taken for its absence', async () => {
  const world = await freshWorld({ 'log.txt': 'main\n' });
  world.remote.commit({ 'log.txt': 'data\n' }, { branch: 'data' });
  world.git.onRequest = () => (world.git.requests.length === 1 ? 'error-500' : undefined);
  expectExit(0, await runWorkflow(world, caller({ run, branch: 'data' })));
  expect(world.remote.files('data')).toEqual(['log.txt']);
  expect(world.remote.read('log.txt', 'data')).toBe('data\nnew\n');
});

test('setup sees commits made while the run was waiting', async () => {
  const world = await freshWorld();
  world.git.onRequest = () => {
    if (world.git.requests.length === 1) world.remote.commit({ 'log.txt': 'meanwhile\n' });
    return undefined;
  };
  expectExit(0, await runWorkflow(world, caller({ run, setup: 'test -f log.txt' })));
  expect(world.remote.read('log.txt')).toBe('meanwhile\nnew\n');
});

test.each([
  [{}, '1\n'],
  [{ 'fetch-depth': 0 }, '2\n'],
])('with %j the job sees %j commits', async (inputs, count) => {
  const world = await freshWorld();
  const workflow = caller({ run: 'git rev-list --count HEAD > count.txt', ...inputs });
  expectExit(0, await runWorkflow(world, workflow));
  expect(world.remote.read('count.txt')).toBe(count);
});

test('with lfs, a large file is stored in LFS and the next run reads it', async () => {
  const world = await freshWorld({ '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n' });
  expectExit(0, await runWorkflow(world, caller({ run: 'echo large > a.bin', lfs: true })));
  expect(world.remote.read('a.bin')).toContain('oid sha256:');
  expectExit(0, await runWorkflow(world, caller({ run: 'cp a.bin copy.txt', lfs: true })));
  expect(world.remote.read('copy.txt')).toBe('large\n');
});

test('with submodules, the job reads one', async () => {
  const world = await freshWorld();
  world.remote.commit({ 'tool.txt': 'tool\n' }, { branch: 'tool' });
  const laptop = await world.laptop();
  laptop.write({ '.gitmodules': `[submodule "tool"]\n  path = tool\n  url = ${world.serverUrl}/acme/data\n` });
  await laptop.git('add', '.gitmodules');
  await laptop.git('update-index', '--add', '--cacheinfo', `160000,${world.remote.tip('tool')},tool`);
  await laptop.git('commit', '--message', 'Add a submodule');
  await laptop.git('push', 'origin', 'main');
  const workflow = caller({ run: 'cp tool/tool.txt copy.txt', submodules: 'true' });
  expectExit(0, await runWorkflow(world, workflow));
  expect(world.remote.read('copy.txt')).toBe('tool\n');
});

test("an expired token secret fails the run at setup, rather than falling back on the workflow's token", async () => {
  const world = await freshWorld();
  const workflow = caller({ run }, { secrets: { token: expression('secrets.PAT') } });
  const result = await runWorkflow(world, workflow, { secrets: { PAT: 'expired-token' } });
  expect(expectExit(1, result)).toContain('stage=setup');
  expect(world.remote.read('log.txt')).toBeUndefined();
});

test('a checkout that fails is not reported as a repository without commits', async () => {
  const world = await freshWorld();
  world.git.onRequest = () => 'error-500';
  const log = expectExit(1, await runWorkflow(world, caller({ run })));
  expect(log).toContain('stage=setup');
  expect(log).not.toContain('Push a first commit');
});
