import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import type { World } from '../../rig/world.js';
import { append } from './rows.js';
import { duringNextPush, rivalWinsNextPush, tagged } from './scenarios.js';

test.each<[string, (world: World) => void]>([
  ['rebased', (world) => rivalWinsNextPush(world, { 'other.txt': 'rival\n' })],
  ['signed', (world) => Object.assign(world.git.rules, { signatures: ['main'] })],
  ['unanswered', (world) => duringNextPush(world, () => 'drop-reply')],
])('annotated tags go on the commit that landed, when that was %s', async (_name, arrange) => {
  const world = await freshWorld();
  arrange(world);

  const { code, warnings } = await world.run({ run: append('a'), tag: 'v1.0\n\n+data/latest' });

  expect({ code, tagWarnings: warnings.filter((line) => /tag/.test(line)) }).toEqual({ code: 0, tagWarnings: [] });
  expect({ version: tagged(world, 'v1.0'), latest: tagged(world, 'data/latest') }).toEqual({
    version: world.remote.tip(),
    latest: world.remote.tip(),
  });
  expect(world.remote.git('cat-file', '-t', 'v1.0')).toBe('tag');
});
