// Which of the changes that an untrusted job proposes may land.

import { posix } from 'node:path';
import type { Withheld } from '../../changes/withhold.js';
import { blobSizes, readBlob } from '../../git/blobs.js';
import { foldersAbove, isUnicode } from '../../git/paths.js';
import type { Repository } from '../../git/repository.js';
import { blobsIn, type Change, matchPaths, pathsOf, SUBMODULE, SYMLINK } from '../../git/trees.js';
import { shortened } from '../../system/messages/index.js';
import { isUnderGithub, linksOutside } from '../recovery/permitted.js';

/** A name past these lengths would make every later checkout of the branch fail. */
const LONGEST_NAME = 255;
const LONGEST_PATH = 1024;
const DEEPEST = 20;

const RECORDS = /^\.holdfast(\/|$)/i;
/** GitHub refuses a push in which such a name, or its short form on Windows, is a folder or a link. */
const GIT_SETTINGS = /(^|\/)(\.git(?!keep$)|\.lfsconfig|\.mailmap|(gi|ma)\w{0,4}~\d)/i;
const PACKAGES = /(^|\/)(node_modules|\.venv|__pycache__)(\/|$)/i;

export interface Refusal {
  change: Change;
  /** Completes the sentence "It is refused, since …". */
  why: string;
  /** True if git could not even put the change in an archive. */
  isMalformed?: boolean;
}

export interface Admitted {
  changes: Change[];
  refusals: Refusal[];
}

export async function admit(repo: Repository, proposed: readonly Change[], paths: string[]): Promise<Admitted> {
  const sizes = await blobSizes(repo, blobsIn(proposed));
  const written = proposed.filter(({ after }) => after);
  const folders = new Set(pathsOf(written).filter(isOrdinary).flatMap(foldersAbove));
  const malformed = sift(proposed, (change) => {
    const { path, after } = change;
    if (!isOrdinary(path)) return 'its name is too long or too deep, or has an unusual character';
    if (after && folders.has(path)) return 'the result has both a file and a folder of this name';
    return blobsIn([change]).every((oid) => sizes.has(oid)) ? undefined : 'the result lacks its content';
  });

  const targets = await linkTargets(repo, malformed.changes, sizes);
  const inPaths = await matchPaths(repo, [...pathsOf(malformed.changes), ...targets.values()], paths);
  const { changes, refusals } = sift(malformed.changes, ({ path, before, after }) => {
    if (isUnderGithub(path) || RECORDS.test(path)) return 'the job may change nothing in .github/ or .holdfast/';
    if (!inPaths.has(path)) return 'it is outside `paths`';
    if (GIT_SETTINGS.test(path.replace(/\p{Cf}/gu, ''))) return 'it would change how git treats other files';
    if (PACKAGES.test(path)) return 'it is among installed packages, which later steps may run';
    if (before?.mode === SUBMODULE || after?.mode === SUBMODULE) return 'it is a submodule';
    const leadsOut = after?.mode === SYMLINK && !inPaths.has(targets.get(path) ?? '');
    return leadsOut ? 'it is a link that may lead out of `paths`' : undefined;
  });
  return { changes, refusals: [...malformed.refusals.map((one) => ({ ...one, isMalformed: true })), ...refusals] };
}

/** Splits the changes by whether `objection` has a reason to refuse them. */
export function sift(proposed: readonly Change[], objection: (change: Change) => string | undefined): Admitted {
  const judged = proposed.map((change) => ({ change, why: objection(change) }));
  return {
    changes: judged.flatMap(({ change, why }) => (why ? [] : change)),
    refusals: judged.flatMap(({ change, why }) => (why ? { change, why } : [])),
  };
}

/** Only names the file. The change itself is set aside apart from the others, where no alert offers to land it. */
export function refusedFile({ change: { path }, why }: Refusal): Withheld {
  const remedy = "Find out from the first job's log why the job made this change.";
  const change = { path: isOrdinary(path) ? path : JSON.stringify(shortened(path, 200)) };
  return { change, goesNowhere: true, reason: 'refused', what: `It is refused, since ${why}.`, remedy };
}

function isOrdinary(path: string): boolean {
  const names = path.split('/');
  const fits = (text: string, most: number) => Buffer.byteLength(text) <= most;
  const isShort = fits(path, LONGEST_PATH) && names.length <= DEEPEST && names.every((one) => fits(one, LONGEST_NAME));
  // Joiners belong to emoji and to several scripts. The other invisible characters can disguise a name.
  return isShort && isUnicode(path) && !/[\p{Cc}\\\u2028-\u202e\u2066-\u2069\ufeff]|(^|\/)[\p{Cf}]/u.test(path);
}

/** Where each link leads, by its own path. A link that may lead up or out has no entry. */
async function linkTargets(repo: Repository, changes: Change[], sizes: Map<string, number>) {
  const targets = new Map<string, string>();
  for (const change of changes) {
    const { path, after } = change;
    if (after?.mode !== SYMLINK || Number(sizes.get(after.oid)) > LONGEST_PATH) continue;
    const target = posix.join(posix.dirname(path), String(await readBlob(repo, after.oid))).replace(/\/$/, '');
    if (isOrdinary(target) && !(await linksOutside(repo, change))) targets.set(path, target);
  }
  return targets;
}
