import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import { freshPlatform, once, story } from './scenarios.js';

test("the refusal names the job's own workflow, and not one whose name begins alike", async () => {
  const workflow = 'on: workflow_dispatch\n';
  const files = { '.github/workflows/watch.yml': workflow, '.github/workflows/watchdog.yml': workflow };
  const laptop = await (await freshWorld(files)).laptop();

  const { stderr } = await laptop.cli(['run', '--job', 'watch', '--', 'true']);

  expect(stderr.match(/gh workflow run .*/g)).toEqual(['gh workflow run watch.yml']);
});

test('a feature branch that names the branch of record shares its claims', async () => {
  const { world, platform } = await freshPlatform();
  world.remote.git('branch', 'feature', 'main');
  world.remote.commit({ 'draft.txt': 'draft\n' }, { branch: 'feature' });

  await once(await world.job({ branch: 'feature' }), platform, '--branch', 'main');
  await once(await world.job(), platform);

  expect(platform.attempts).toEqual(['digest']);
  expect({ onMain: story(world, 'once'), onFeature: story(world, 'once', 'feature') }).toEqual({
    onMain: ['claimed digest', 'sent digest'],
    onFeature: [],
  });
  expect(world.remote.files()).not.toContain('draft.txt');
});
