import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { extract } from 'tar';
import type { Artifact } from '../rig/artifacts.js';
import type { World } from '../rig/world.js';

export interface Contents {
  id: number;
  runId: number;
  /** Every byte that somebody who downloads it can get at, as latin1. */
  text: string;
}

export function artifactContents({ artifacts, dir }: World): Contents[] {
  return artifacts.all.map((artifact) => contentsOf(artifact, dir));
}

/** Unpacks it under `dir`. */
export function contentsOf({ id, runId, file }: Artifact, dir: string): Contents {
  const folder = mkdtempSync(join(dir, 'unpacked-'));
  extract({ file, cwd: folder, sync: true }, ['versions.pack']);
  const pack = join(folder, 'versions.pack');
  const packed = existsSync(pack) ? unpack(pack, join(folder, 'git')) : '';
  return { id, runId, text: gunzipSync(readFileSync(file)).toString('latin1') + packed };
}

function unpack(pack: string, gitDir: string): string {
  const git = (args: string[], input?: Buffer) =>
    execFileSync('git', [`--git-dir=${gitDir}`, ...args], { input, env: { PATH: process.env.PATH }, stdio: 'pipe' });
  git(['init', '--bare', '--template=']);
  git(['unpack-objects'], readFileSync(pack));
  return git(['cat-file', '--batch-all-objects', '--batch']).toString('latin1');
}
