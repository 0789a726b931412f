import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { World } from '../rig/world.js';

/** The checkout whose dist/ is under test. */
export const ACTION_DIR = resolve(process.env.SOAK_ACTION ?? '.');

export const HAS_CATCH_UP = readFileSync(join(ACTION_DIR, 'action.yml'), 'utf8').includes('catch-up:');

/** Makes `holdfast` that build's command, in steps of their own and on the laptop. */
export function installCommand({ dir }: World): void {
  const script = `#!/bin/sh\nexec "${process.execPath}" "${join(ACTION_DIR, 'dist', 'cli.js')}" "$@"\n`;
  writeFileSync(join(dir, 'bin', 'holdfast'), script);
}
