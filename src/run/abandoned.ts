import { lstatSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Repository } from '../git/repository.js';
import { readStatus } from '../git/workspace.js';
import { accessFor } from '../land/site.js';
import { log } from '../messages/log.js';
import { addSecret } from '../messages/secrets.js';
import { stopTree } from '../process/descendants.js';
import { releaseSpace } from '../process/disk-space.js';
import { removeFolder } from '../process/scratch.js';
import { SECOND } from '../records/duration.js';
import { readSession } from '../state/session.js';
import { conclude } from './conclude.js';
import {
  abandonedJournals,
  type Journal,
  journalInClone,
  type Request,
  removeJournal,
  siteOptions,
} from './journal.js';
import { resumeRun } from './resume.js';

/** The journal is touched once a second for as long as the job lives. */
const SLACK_MS = 3 * SECOND;

/** Does for a killed local run what a post step would have. Only whoever holds the clone's lock may call it. */
export async function finishAbandonedRuns({ inputs: current }: Request, ownDir: string): Promise<void> {
  for (const journal of abandonedJournals(ownDir)) {
    const { folder } = journal;
    const { token, 'alert-webhook': webhook } = current;
    const inputs = { ...current, ...journal.inputs, token, 'alert-webhook': webhook, 'heartbeat-url': undefined };
    const request = { inputs, mistakes: [], folder };
    const doubt = !recallSecrets(journal)
      ? 'its secrets are not known any more'
      : (await isChangedSince(request, journal)) && 'the clone has been changed since';
    if (doubt) {
      // The files may be a person's, or hold a secret. This run now refuses over whatever is still uncommitted.
      log.warn(`Run ${journal.id} was killed. What it left is not landed, since ${doubt}.`);
      await stopTree({ tag: basename(folder) });
      releaseSpace([ownDir]);
      removeJournal(request);
    } else {
      log.info(`Finishing run ${journal.id}, which was killed.`);
      await conclude(request, resumeRun(request, journal, true));
    }
    removeFolder(folder);
  }
}

/** A restart clears the run's temporary folder, and then only the variables' names are left. */
function recallSecrets({ folder, secretNames = [] }: Journal): boolean {
  const values = secretNames.flatMap((name) => process.env[name] || []);
  for (const value of values) addSecret(value);
  return readSession(folder) !== undefined || values.length === secretNames.length;
}

async function isChangedSince({ inputs }: Request, journal: Journal): Promise<boolean> {
  const { root, gitDir } = journal.clone;
  const writtenAt = (file: string) => lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const lastAlive = writtenAt(journalInClone(journal));
  const { changed } = await Repository.at(journal.clone, accessFor(siteOptions(inputs)))
    .then((repo) => readStatus(repo))
    .catch(() => ({ changed: [] }));
  const files = [join(gitDir, 'HEAD'), join(gitDir, 'logs', 'HEAD'), ...changed.map((path) => join(root, path))];
  return files.some((file) => writtenAt(file) > lastAlive + SLACK_MS);
}
