import { expect, test } from '@jest/globals';
import { freshWorld } from '../rig/fresh.js';
import { CONFIG } from './scenarios.js';

test('the guard passes in Actions, and fails in a dry run', async () => {
  const job = await (await freshWorld()).job();

  expect(await job.cli(['guard'])).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await job.cli(['guard'], { env: { HOLDFAST_DRY_RUN: '1' } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('This is a dry run.'),
  });
});

test('on a laptop neither CI=true nor --branch lifts the guard, and `writer: anywhere` does', async () => {
  const laptop = await (await freshWorld()).laptop();

  const refused = await laptop.cli(['guard', '--branch', 'main'], { env: { CI: 'true' } });
  laptop.write({ [CONFIG]: 'writer: anywhere\n' });

  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('gh workflow run') });
  expect((await laptop.cli(['guard'])).code).toBe(0);
});
