import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** The path of a Node of the version that action.yml asks a runner for: this one, or else conda-forge's. */
export function runnersNode() {
  const [, major] = /using: node(\d+)/.exec(readFileSync('action.yml', 'utf8'));
  if (process.versions.node.startsWith(`${major}.`)) return process.execPath;

  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'holdfast-ci', `node-${major}`);
  const node = join(prefix, 'bin', 'node');
  if (existsSync(node)) return node;
  const options = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  if (spawnSync('micromamba', ['create', ...options, `nodejs=${major}`], { stdio: 'inherit' }).status === 0)
    return node;
  console.error(
    `Runners use Node ${major}, and micromamba could not install it. Run this with Node ${major}, put micromamba on PATH, or name another Node in BENCH_NODE.`,
  );
  process.exit(2);
}
