import { afterEach } from '@jest/globals';
import { type Files, startWorld, type World } from './world.js';

const open: World[] = [];

afterEach(async () => {
  await Promise.all(open.splice(0).map((world) => world.close()));
});

/** A world that closes when the current test ends. */
export async function freshWorld(files?: Files): Promise<World> {
  const world = await startWorld(files);
  open.push(world);
  return world;
}
