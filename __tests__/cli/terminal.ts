import { freshWorld } from '../rig/fresh.js';
import type { Files } from '../rig/world.js';

/** A person's clone of a repository that may be written from anywhere. */
export async function freshTerminal(files: Files = {}) {
  const world = await freshWorld({ '.github/holdfast.yml': 'writer: anywhere\n', ...files });
  return { world, laptop: await world.laptop() };
}
