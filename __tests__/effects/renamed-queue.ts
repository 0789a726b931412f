import { expect } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { issueStates } from '../alerts/listeners.js';
import type { World } from '../rig/world.js';
import { CONFIG, freshQueue, jsonl } from './scenarios.js';

export const drain = (world: World, name = 'posts') => world.run({ run: `holdfast queue drain ${name}` });

export function renameQueue({ remote }: World, from: string, to?: string): void {
  const settings = parse(remote.read(CONFIG) ?? '');
  const { [from]: moved, ...others } = settings.queues;
  remote.commit({ [CONFIG]: stringify({ ...settings, queues: to ? { ...others, [to]: moved } : others }) });
}

export async function renamed(settings?: object) {
  const { world, platform } = await freshQueue(['a', 'b'], { settings });
  await drain(world);
  renameQueue(world, 'posts', 'toots');
  world.remote.commit({ 'posts.jsonl': jsonl(['a', 'b', 'c']) });
  await drain(world, 'toots');
  expect({ posts: platform.posts, issues: issueStates(world) }).toEqual({ posts: ['a', 'b'], issues: ['open'] });
  return { world, platform };
}
