import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { duringNextPush } from '../../destinations/delivery/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import type { World } from '../../rig/world.js';

async function deliverRewritten(world: World) {
  const outfile = join(world.dir, 'rewriting.mjs');
  buildSync({
    entryPoints: ['__tests__/git/publishing/rewriting.child.ts'],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['@actions/artifact', './client.js', 'undici'],
    banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
  });
  const { stdout, stderr } = await (await world.laptop()).sh(`node "${outfile}"`);
  return stdout ? JSON.parse(stdout) : stderr;
}

test('the commit that a publisher prepares is the one that is saved before the push, and becomes the tip', async () => {
  const world = await freshWorld();

  const result = await deliverRewritten(world);

  expect(world.remote.subjects()[0]).toBe('Rewritten');
  expect(result).toEqual({ outcome: 'pushed', tip: world.remote.tip(), saved: [world.remote.tip()], given: [] });
});

test('it is also the one that is looked for after a lost reply, so a consumed row does not come back', async () => {
  const world = await freshWorld();
  duringNextPush(world, () => {
    world.git.onRequest = () => {
      world.git.onRequest = undefined;
      return void world.remote.commit({ 'rows.jsonl': '' });
    };
    return 'drop-reply';
  });

  expect(await deliverRewritten(world)).toMatchObject({ outcome: 'pushed' });
  expect([world.git.pushes.length, world.remote.read('rows.jsonl')]).toEqual([1, '']);
});
