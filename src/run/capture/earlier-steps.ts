// Files that a run kept off the branch may stay in the workspace, for a later step to use or upload. A later Holdfast
// step of the same job has other inputs, and would take them for its own work. So each run leaves a list of those
// files.

import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scanBlobs, secretsInFiles } from '../../changes/scan.js';
import type { Withheld } from '../../changes/withhold.js';
import { readBlobs } from '../../git/blobs.js';
import type { Change } from '../../git/trees.js';
import { pathsOf } from '../../git/trees.js';
import { machineSettings } from '../../system/environment.js';
import { addSecret, listed, log, messageOf } from '../../system/messages/index.js';
import type { Delivered } from '../phases.js';
import type { Run } from '../request.js';

interface LeftFile {
  path: string;
  oid: string;
  modifiedAt: number;
  /** Present if the file's content was refused, and the file is not merely unfinished. */
  refusedFor?: 'secret' | 'validate';
}

interface Left {
  files: LeftFile[];
  /** The secrets in those files. Writing them here leaks nothing, since the files are on the same disk. */
  secrets: string[];
}

/** Finds the changes that an earlier step kept off the branch, and learns the secrets that were the reason. */
export async function leftByEarlierSteps(
  run: Run,
  changes: Change[],
): Promise<{ untouched: string[]; refused: Withheld[] }> {
  const { files, secrets } = readLeft(run);
  for (const secret of secrets) addSecret(secret);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const untouched: string[] = [];
  const refused: Withheld[] = [];
  for (const change of changes) {
    const left = byPath.get(change.path);
    if (!left || !change.after) continue;
    if (left.oid === change.after.oid && left.modifiedAt === modifiedAt(run, change.path)) untouched.push(change.path);
    else if (await isStillRefused(run, left, change.after.oid)) refused.push(refusal(change, left));
  }
  if (untouched.length > 0)
    log.warn(`An earlier step kept these off the branch, and so does this one: ${listed(untouched)}.`);
  return { untouched, refused };
}

export async function tellLaterSteps(run: Run, { delivery, found, job }: Delivered): Promise<void> {
  if (!run.context.inActions) return;
  const { unfinished, outside } = found;
  const fileOf = ({ path, after }: Change, refusedFor?: LeftFile['refusedFor']): LeftFile[] =>
    after ? [{ path, oid: after.oid, modifiedAt: modifiedAt(run, path), refusedFor }] : [];
  const earlier = readLeft(run);
  const files = [
    ...earlier.files.filter(({ path }) => outside.includes(path)),
    ...unfinished.flatMap((change) => fileOf(change, job.validation?.isValid === false ? 'validate' : undefined)),
    ...delivery.withheld.flatMap(({ change, reason }) => fileOf(change, reason === 'secret' ? reason : undefined)),
  ];
  if (files.length + earlier.files.length + outside.length === 0) return;
  try {
    const holding = files.flatMap(({ oid, refusedFor }) => (refusedFor === 'secret' ? oid : []));
    const withheld = [...(await scanBlobs(run.target.repo, holding)).values()].flatMap((scan) => [...scan.secrets]);
    // A later step with wider `paths` takes these files for its own, and does not know this step's secrets.
    const foundOutside = await secretsInFiles(outside.map((path) => join(run.target.repo.root, path)));
    const left: Left = { files, secrets: [...new Set([...earlier.secrets, ...withheld, ...foundOutside])] };
    writeFileSync(leftFilesList(run), JSON.stringify(left), { mode: 0o600 });
  } catch (error) {
    log.warn(
      `A later Holdfast step may commit ${listed([...pathsOf(files), ...outside])}, because the list of those files could not be written (${messageOf(error)}).`,
    );
  }
}

/** A refused file that has only been appended to is still refused, unless this step has its own `validate`. */
async function isStillRefused({ inputs, target }: Run, { oid, refusedFor }: LeftFile, now: string): Promise<boolean> {
  if (!refusedFor || (refusedFor === 'validate' && inputs.validate)) return false;
  const [was, is] = await readBlobs(target.repo, [oid, now]).catch(() => []);
  return Boolean(was?.length && is?.subarray(0, was.length).equals(was));
}

function refusal(change: Change, { refusedFor }: LeftFile): Withheld {
  const isSecret = refusedFor === 'secret';
  return {
    change,
    goesNowhere: isSecret,
    reason: isSecret ? 'secret' : 'refused earlier',
    what: `The file still holds what an earlier step withheld for ${isSecret ? 'a secret' : 'failing `validate`'}.`,
    remedy: 'Correct the cause in that step.',
  };
}

function readLeft(run: Run): Left {
  try {
    return JSON.parse(readFileSync(leftFilesList(run), 'utf8'));
  } catch {
    return { files: [], secrets: [] };
  }
}

/** The runner empties this folder when the job ends. */
function leftFilesList({ context, target }: Run): string {
  const key = createHash('sha256').update(`${context.run} ${context.attempt} ${target.repo.root}`).digest('hex');
  return join(machineSettings().tempFolder, `holdfast-withheld-${key.slice(0, 16)}.json`);
}

function modifiedAt({ target }: Run, path: string): number {
  try {
    return lstatSync(join(target.repo.root, path)).mtimeMs;
  } catch {
    return 0;
  }
}
