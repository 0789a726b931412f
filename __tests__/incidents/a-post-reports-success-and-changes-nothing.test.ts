import { expect, test } from '@jest/globals';
import { drain, freshQueue, passHours, story } from '../effects/scenarios.js';

test('the row is in doubt, not sent, and stays so until a person decides', async () => {
  const { world, platform, job } = await freshQueue(['ghost', 'real'], { verified: true });
  platform.treat = (key) => (key === 'ghost' ? 'pretend' : 'accept');

  const first = await drain(job);
  passHours(world, 1);
  const later = await drain(await world.job());

  expect(first.stderr).toContain('ghost: in doubt; the command said yes, but verify did not');
  expect(later.stdout).toContain('1 held (1 in doubt');
  expect(story(world)).toEqual(['claimed ghost', 'doubted ghost', 'claimed real', 'sent real']);
  expect(platform.attempts).toEqual(['ghost', 'real']);
});
