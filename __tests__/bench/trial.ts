import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Env } from '../rig/environment.js';
import type { World } from '../rig/world.js';
import { timed } from './figures.js';
import type { Writer } from './writers.js';

export interface Trial {
  ms: number;
  gitRequests: number;
  apiRequests: number;
  /** The step's log, unless it succeeded and the branch gained its file and nothing else. */
  failure?: string;
}

/** Times one step that has one new file to land from a fresh depth-1 clone. */
export async function trial(world: World, writer: Writer, moved: boolean, env?: Env): Promise<Trial> {
  const { remote, git, api } = world;
  const id = randomUUID();
  const path = `results/${id}.txt`;
  const job = await world.job();
  job.write({ [path]: id });
  if (moved) remote.commit({ [`rival/${id}.txt`]: 'first\n' });
  const before = remote.tip();
  git.requests = [];
  api.calls = [];

  const { ms, result } = await timed(() => writer.write(job, env));

  const landed =
    result.code === 0 &&
    remote.read(path) === id &&
    remote.git('merge-base', before, 'main') === before &&
    remote.git('diff-tree', '-r', '--name-only', before, 'main') === path;
  await rm(dirname(job.workspace), { recursive: true });
  return {
    ms,
    gitRequests: git.requests.length,
    apiRequests: api.calls.length,
    failure: landed ? undefined : result.log,
  };
}
