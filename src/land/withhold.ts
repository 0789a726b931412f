import type { Repository } from '../git/repository.js';
import { blobsOf, type Change, type Entry } from '../git/trees.js';
import { log } from '../messages/log.js';
import { megabytes } from '../messages/phrases.js';
import type { Trouble } from '../messages/problem.js';
import { mask } from '../messages/secrets.js';
import { isStatePath } from '../state/store.js';
import { MAX_FILE_BYTES } from './file-kinds.js';
import { dropPaths, everyChange, netChanges, type Parcel } from './parcel.js';
import { type Scan, scanBlobs } from './scan.js';

const WARN_FROM_BYTES = 50 * 2 ** 20;

/** A change that does not land. */
export interface Withheld extends Trouble {
  change: Change;
  /** Whether it is not even set aside, as when it holds a secret. */
  goesNowhere: boolean;
  reason: string;
}

/** Takes out of a parcel whatever must not land, from the job's own commits too. */
export async function withhold(repo: Repository, parcel: Parcel, maxShrink?: number): Promise<Withheld[]> {
  const history = everyChange([parcel]);
  const scans = await scanBlobs(repo, blobsOf(history.flatMap(({ before, after }) => [before, after])));
  const scanOf = (entry?: Entry): Scan =>
    scans.get(entry?.oid ?? '') ?? { size: 0, contentSize: 0, secrets: new Set() };
  const changes = netChanges(parcel.steps);
  const arrivals = new Set(changes.map(({ after }) => after?.oid));

  // A file that was renamed brings what it held along.
  const departed = new Set(changes.flatMap(({ before, after }) => (after ? [] : [...scanOf(before).secrets])));
  const scanBefore = ({ before }: Change): Scan => (before ? scanOf(before) : { ...scanOf(), secrets: departed });

  const withheld = changes.flatMap((change) => {
    const [was, now] = [scanBefore(change), scanOf(change.after)];
    const isMoved = !change.after && arrivals.has(change.before?.oid);
    const mayShrink = maxShrink === undefined || isMoved || isStatePath(change.path);
    const verdict = danger(change, was, now) ?? (mayShrink ? undefined : shrinkage(was, now, maxShrink));
    if (!verdict && now.size >= WARN_FROM_BYTES) {
      log.warn(
        `${change.path} is ${megabytes(now.size)}; GitHub refuses files past 100 MB. Split it, or track it with Git LFS.`,
      );
    }
    return verdict ? { change, goesNowhere: verdict.reason === 'secret', ...verdict } : [];
  });
  const isHistoryUnsafe = history.some((change) => danger(change, scanBefore(change), scanOf(change.after)));
  if (withheld.length > 0 || isHistoryUnsafe) dropPaths(parcel, new Set(withheld.map(({ change }) => change.path)));
  return withheld;
}

export function unaddableFile(path: string): Withheld {
  const remedy = 'Check its name, its type, and any filter that .gitattributes gives it.';
  return { change: { path }, goesNowhere: true, reason: 'unaddable', what: 'Git cannot add it.', remedy };
}

type Verdict = (Trouble & { reason: string }) | undefined;

function danger({ path, before }: Change, was: Scan, now: Scan): Verdict {
  // A value that the file already held, such as the bot's own handle, is public; withholding it would cause reposts.
  if ([...now.secrets].some((secret) => !was.secrets.has(secret)) || (!before && mask(path) !== path)) {
    return {
      reason: 'secret',
      what: 'It would newly hold a secret.',
      remedy: 'Write it outside the repository or ignore it. A value that is not secret belongs in `env`.',
    };
  }
  if (now.size <= MAX_FILE_BYTES) return undefined;
  const what = `At ${megabytes(now.size)} it is past GitHub's limit of ${megabytes(MAX_FILE_BYTES)}.`;
  return { reason: 'too-large', what, remedy: 'Split the file, or track it with Git LFS.' };
}

function shrinkage({ contentSize: was }: Scan, { contentSize: now }: Scan, maxShrink: number): Verdict {
  if (now >= was * (1 - maxShrink / 100)) return undefined;
  const what = `It shrank from ${was} to ${now} bytes, past the \`max-shrink\` of ${maxShrink}%.`;
  return { reason: 'shrank', what, remedy: 'Check the source that the job reads.' };
}
