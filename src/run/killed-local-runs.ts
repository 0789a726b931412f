import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gitAccess, withInputs } from '../config/context.js';
import { parseInputs } from '../config/inputs.js';
import { readSession } from '../config/session.js';
import { headMovedAt } from '../git/job-history.js';
import { Repository } from '../git/repository.js';
import { readStatus } from '../git/workspace.js';
import { inheritedEnv } from '../system/environment.js';
import { addSecret, log } from '../system/messages/index.js';
import { stopTree } from '../system/process/descendants.js';
import { releaseSpace } from '../system/process/disk-space.js';
import { removeFolder } from '../system/process/scratch.js';
import { SECOND } from '../system/time/duration.js';
import type { Checkpoint } from './checkpoint.js';
import { copyInClone, localCheckpoints, removeCheckpoint } from './checkpoint.js';
import type { RunRequest } from './request.js';
import { resumeRun } from './resume.js';
import { finishRun } from './run.js';

/** The checkpoint is touched once a second while the job runs, so a file that is this much newer is a person's. */
const SLACK_MS = 3 * SECOND;

/** Does for a killed local run what a post step would have. The caller must hold the clone's lock. */
export async function finishKilledRuns({ context, inputs: current }: RunRequest, ownDir: string): Promise<void> {
  for (const checkpoint of localCheckpoints(ownDir)) {
    const { folder } = checkpoint;
    const { token, 'alert-webhook': webhook } = current;
    // An input that the killed run was not given is absent from its checkpoint, and must not be taken from this run.
    const defaults = parseInputs(() => undefined).inputs;
    const inputs = { ...defaults, ...checkpoint.local?.inputs, token, 'alert-webhook': webhook };
    const request = { context: withInputs(context, inputs), inputs, mistakes: [], folder };
    const doubt = !recallSecrets(checkpoint)
      ? 'its secrets are not known any more'
      : (await isChangedSince(request, checkpoint)) && 'the clone has been changed since';
    if (doubt) {
      // The files may be a person's, or hold a secret. This run will refuse to start while any is still uncommitted.
      log.warn(`Run ${checkpoint.id} was killed. What it left is not landed, since ${doubt}.`);
      await stopTree({ tag: basename(folder) });
      releaseSpace([ownDir]);
      removeCheckpoint(folder, request.context);
    } else {
      log.info(`Finishing run ${checkpoint.id}, which was killed.`);
      await finishRun(request, resumeRun(request, checkpoint, true));
    }
    removeFolder(folder);
  }
}

/** A restart clears the run's temporary folder, and then only the variables' names are left. */
function recallSecrets({ folder, local }: Checkpoint): boolean {
  const { secretNames = [] } = local ?? {};
  const values = secretNames.flatMap((name) => inheritedEnv()[name] || []);
  for (const value of values) addSecret(value);
  return readSession(folder) !== undefined || values.length === secretNames.length;
}

async function isChangedSince({ context }: RunRequest, checkpoint: Checkpoint): Promise<boolean> {
  const { root, gitDir } = checkpoint.clone;
  const writtenAt = (file: string) => lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const lastAlive = writtenAt(copyInClone(checkpoint));
  const { changed, movedAt } = await Repository.at(checkpoint.clone, gitAccess(context))
    .then(async (repo) => ({ ...(await readStatus(repo)), movedAt: await headMovedAt(repo) }))
    .catch(() => ({ changed: [], movedAt: 0 }));
  const files = [join(gitDir, 'HEAD'), ...changed.map((path) => join(root, path))];
  return [movedAt, ...files.map(writtenAt)].some((time) => time > lastAlive + SLACK_MS);
}
