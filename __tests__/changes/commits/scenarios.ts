import type { World } from '../../rig/world.js';

export const messageOf = (world: World, ref = 'main') => world.remote.git('log', '-1', '--format=%B', ref);
