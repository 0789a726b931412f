import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import { CONFIG, freshPlatform, once, story } from './scenarios.js';

test('the guard passes in Actions, and fails in a dry run', async () => {
  const job = await (await freshWorld()).job();

  expect(await job.cli(['guard'])).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await job.cli(['guard'], { env: { HOLDFAST_DRY_RUN: '1' } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('This is a dry run.'),
  });
});

test("the refusal names the job's own workflow, and not one whose name begins alike", async () => {
  const workflow = 'on: workflow_dispatch\n';
  const files = { '.github/workflows/watch.yml': workflow, '.github/workflows/watchdog.yml': workflow };
  const laptop = await (await freshWorld(files)).laptop();

  const { stderr } = await laptop.cli(['run', '--job', 'watch', '--', 'true']);

  expect(stderr.match(/gh workflow run .*/g)).toEqual(['gh workflow run watch.yml']);
});

test('on a laptop neither CI=true nor --branch lifts the guard, and `writer: anywhere` does', async () => {
  const laptop = await (await freshWorld()).laptop();

  const refused = await laptop.cli(['guard', '--branch', 'main'], { env: { CI: 'true' } });
  laptop.write({ [CONFIG]: 'writer: anywhere\n' });

  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('gh workflow run') });
  expect((await laptop.cli(['guard'])).code).toBe(0);
});

test('a feature branch that names the branch of record shares its claims', async () => {
  const { world, platform } = await freshPlatform();
  world.remote.git('branch', 'feature', 'main');
  world.remote.commit({ 'draft.txt': 'draft\n' }, { branch: 'feature' });

  await once(await world.job({ branch: 'feature' }), platform, '--branch', 'main');
  await once(await world.job(), platform);

  expect(platform.attempts).toEqual(['digest']);
  expect([story(world, 'once'), story(world, 'once', 'feature')]).toEqual([['claimed digest', 'sent digest'], []]);
  expect(world.remote.files()).not.toContain('draft.txt');
});
