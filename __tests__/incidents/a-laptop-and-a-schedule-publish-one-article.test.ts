import { expect, test } from '@jest/globals';
import { CONFIG, duringNextPush, freshPlatform, once } from '../effects/scenarios.js';

test('the laptop is refused before any effect, and told which workflow to dispatch', async () => {
  const { world, platform } = await freshPlatform({
    '.github/workflows/publish.yml': 'on: workflow_dispatch\n# holdfast once article -- ./publish\n',
    '.github/workflows/deploy.yml': 'on: workflow_dispatch\n',
  });

  const { code, stderr } = await once(await world.laptop(), platform);

  expect(code).toBe(1);
  expect(stderr).toMatch(/Dispatch the workflow instead:\n {2}gh workflow run publish.yml\n$/);
  expect(stderr).not.toContain('anywhere');
  expect(platform.attempts).toEqual([]);
  expect(world.git.requests).toEqual([]);
});

test('a permitted laptop and a scheduled run that both saw no record publish once', async () => {
  const { world, platform } = await freshPlatform({ [CONFIG]: 'writer: anywhere\n' });
  const [laptop, job] = [await world.laptop(), await world.job()];

  const [first, second] = await Promise.all([duringNextPush(world, () => once(laptop, platform)), once(job, platform)]);

  expect(platform.attempts).toEqual(['digest']);
  expect([first.code, second.code]).toEqual([0, 0]);
  expect(second.stderr).toContain('digest was done before.');
});
