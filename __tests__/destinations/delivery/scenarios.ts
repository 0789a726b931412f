import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Changes } from '../../rig/git/remote.js';
import type { Inputs } from '../../rig/runner/manifest.js';
import type { JobOptions, PushFault, World } from '../../rig/world.js';

/** Runs `act` while the next push is on its way, and lets later pushes be. */
export function duringNextPush(world: World, act: () => PushFault | undefined | Promise<PushFault | undefined>): void {
  world.git.onPush = () => {
    world.git.onPush = undefined;
    return act();
  };
}

export function rivalWinsNextPush(world: World, files: Changes): void {
  duringNextPush(world, () => void world.remote.commit(files));
}

/** A shell command that commits everything. */
export const commit = (message: string) => `git add -A; git commit -qm "${message}"`;

/** A shell command, for inside a job, in which a rival makes a change and pushes it past every rule and fault. */
export function asRival({ remote }: World, script: string): string {
  return `(cd "$(mktemp -d)"; git clone -q ${remote.dir} .; ${script}; ${commit('Rival commit')}; git push -q)`;
}

/** A run during which main is protected. */
export async function rescuedRun(world: World, inputs: Inputs, options: JobOptions = {}) {
  const job = await world.job(options);
  world.git.rules.protect = ['main'];
  const result = await job.step(inputs);
  world.git.rules.protect = [];
  return result;
}

/** A run during which nothing can be pushed. */
export async function archivedRun(world: World, inputs: Inputs, options?: JobOptions) {
  world.git.rules.readOnly = true;
  const result = await world.run(inputs, options);
  world.git.rules.readOnly = false;
  return result;
}

export function branchesPushedTo(world: World): string[] {
  return world.git.pushes.flatMap(({ refs }) => refs).filter((ref) => ref.startsWith('refs/heads/'));
}

export function ledgerOf(world: World, ref?: string) {
  return world.remote.rows('.holdfast/ledger', ref);
}

export function artifactCalls(world: World): string[] {
  return world.api.calls.map(({ path }) => path.replace(/.*\/actions\//, '')).filter((path) => /^artifacts/.test(path));
}

export function filesInArtifact(world: World, id: string | undefined): string[] {
  const file = world.artifacts.all.find((artifact) => artifact.id === Number(id))?.file ?? 'no such artifact';
  const names = execFileSync('tar', ['-tzf', file], { encoding: 'utf8' }).split('\n');
  return names.filter((name) => name && !name.endsWith('/'));
}

/** Every object on the remote, reachable or not, and every artifact. */
export function everythingPublished(world: World): string {
  const artifacts = world.artifacts.all.map(({ file }) => gunzipSync(readFileSync(file)));
  return world.remote.git('cat-file', '--batch-all-objects', '--batch') + artifacts.join('');
}

export const tagged = ({ remote }: World, name: string) =>
  remote.attempt('rev-parse', '--verify', `refs/tags/${name}^{}`);

export const MAIN = 'refs/heads/main';
