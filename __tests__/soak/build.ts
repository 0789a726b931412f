import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { World } from '../rig/world.js';

/** The checkout whose dist/ is under test. */
export const ACTION_DIR = resolve(process.env.SOAK_ACTION ?? '.');

const manifest = readFileSync(join(ACTION_DIR, 'action.yml'), 'utf8');

export const HAS_CATCH_UP = manifest.includes('catch-up:');
export const HAS_ISOLATION = manifest.includes('\n  land:');

/** Makes `holdfast` that build's command, in steps of their own and on the laptop. */
export function installCommand({ dir }: World): void {
  const script = `#!/bin/sh\nexec "${process.execPath}" "${join(ACTION_DIR, 'dist', 'cli.js')}" "$@"\n`;
  writeFileSync(join(dir, 'bin', 'holdfast'), script);
}
