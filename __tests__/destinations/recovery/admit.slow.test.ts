import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { archivedRun, artifactCalls, rescuedRun } from '../delivery/scenarios.js';
import { leaveBacklog } from './backlog.js';

test('a rescue waits for a run whose `paths` cover it, and workflows and outward links wait for a person', async () => {
  const world = await freshWorld();
  const run = `${append('a')}; mkdir .github; echo x > .github/CODEOWNERS; ln -s ../outside link`;
  await rescuedRun(world, { run });

  await world.run({ run: 'true', paths: 'other/' });
  expect(world.remote.read('rows.jsonl')).toBeUndefined();

  const { code, warnings } = await world.run({ run: 'true' });
  expect(code).toBe(0);
  expect(world.remote.files().filter((path) => !path.startsWith('.holdfast/'))).toEqual(['README.md', 'rows.jsonl']);
  expect(warnings.join()).toMatch(/\.github\/CODEOWNERS.*link/);
  expect(world.remote.rescues()).toHaveLength(1);
});

test('on a protected branch, a job without `paths` recovers only rows', async () => {
  const world = await freshWorld();
  await rescuedRun(world, { run: `${append('a')}; echo evil > build.sh` });

  await world.run({ run: 'true' }, { env: { GITHUB_REF_PROTECTED: 'true' } });

  expect([world.remote.read('rows.jsonl'), world.remote.read('build.sh')]).toEqual([rows('a'), undefined]);
});

test("nothing is recovered from a fork's or a pull request's run", async () => {
  const world = await freshWorld();
  await rescuedRun(world, { run: append('a') }, { event: 'pull_request' });
  await archivedRun(world, { run: append('b') }, { runId: 7 });
  const [artifact] = world.artifacts.all.splice(0);
  const { name = '', file = '' } = artifact ?? {};
  world.artifacts.add({ name, file, fork: true });
  world.artifacts.add({ name, file, event: 'pull_request_target' });

  const { outputs } = await world.run({ run: 'true' });

  expect(outputs.outcome).toBe('unchanged');
  expect(artifactCalls(world).filter((call) => call.endsWith('/zip'))).toEqual([]);
});

test('finding no artifact takes three calls, however many others the repository has', async () => {
  const world = await freshWorld();
  for (let index = 0; index < 150; index++) world.artifacts.add({ name: 'coverage', file: 'LICENSE' });

  await world.run({ run: 'true' });

  expect(artifactCalls(world)).toEqual(['artifacts', 'artifacts', 'artifacts']);
});

test('a link in the place of .gitmodules, which would stop every checkout, is not recovered', async () => {
  const world = await freshWorld();
  leaveBacklog(world, 1, { path: '.gitmodules', mode: '120000' });

  const { warnings } = await world.run({ run: 'true' });

  expect(world.remote.files()).not.toContain('.gitmodules');
  expect(warnings.join()).toContain('git refuses a symlink named .gitmodules');
});

test('an archive is found although the first listing of artifacts fails', async () => {
  const world = await freshWorld();
  await archivedRun(world, { run: append('a') });
  world.api.onCall = () => {
    world.api.onCall = undefined;
    return { status: 200, body: '{"total_count":' };
  };

  await world.run({ run: 'true' });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
});
