// A result is an archive that a job with `land: false` has uploaded. Until it is admitted, it is only a proposal.
import { join } from 'node:path';
import { netChanges } from '../../changes/commits/change-set.js';
import { blobSizes } from '../../git/blobs.js';
import { lfsBytes } from '../../git/lfs.js';
import type { Repository } from '../../git/repository.js';
import { blobsIn, type Change } from '../../git/trees.js';
import { type Api, isGone } from '../../github/api.js';
import { type Artifact, type Download, startDownload } from '../../github/artifacts.js';
import { megabytes, messageOf, Problem, shortened } from '../../system/messages/index.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { UNTRUSTED } from '../rescues/archive-limits.js';
import { artifactOutage } from '../rescues/locations.js';
import type { Manifest } from '../rescues/manifest.js';
import { type Account, type ParsedAccount, parseAccount } from './account.js';

export interface Result {
  artifact: Artifact;
  /** Absent if the archive cannot be read. */
  job?: string;
  account: Account;
  /** The changes that the job's run would have landed, and those that it would have set aside. */
  changes: Change[];
  aside: Change[];
  /** The files that the job wrote without having read the destination's version. */
  unread: readonly string[];
  /** Why nothing of the result may land. It completes the sentence "The result is refused, since …". */
  flaw?: string;
  /** True if the archive also has what no job with `land: false` uploads, and what no run will take from it. */
  hasForgedRecords?: boolean;
}

/** One step makes several runs, and each of them looks at the results that are left. */
const loaded = new Map<number, Promise<Result | undefined>>();

/** Undefined if the artifact has gone. Throws only if GitHub cannot be asked. */
export function loadResult(
  repo: Repository,
  api: Api,
  artifact: Artifact,
  begun?: Download,
): Promise<Result | undefined> {
  const result = loaded.get(artifact.id) ?? download(repo, api, artifact, begun);
  loaded.set(artifact.id, result);
  result.catch(() => loaded.delete(artifact.id));
  return result;
}

function download(repo: Repository, api: Api, artifact: Artifact, begun?: Download): Promise<Result | undefined> {
  // What a refused result has cost still counts.
  const unreadable = (why: string, { report }: Account = {}): Result => ({
    artifact,
    account: { report },
    changes: [],
    aside: [],
    unread: [],
    flaw: why,
  });
  return withScratchFolder(async (folder) => {
    if (artifact.bytes > UNTRUSTED.unpackedBytes) return unreadable(pastLimit().message);
    const file = join(folder, 'result.tar.gz');
    try {
      await (begun ?? startDownload(api, artifact.id)).save(file, artifact.bytes);
    } catch (error) {
      if (isGone(error)) return undefined;
      throw artifactOutage(error);
    }
    const { readArchive, readJsonMember } = await import('../rescues/read-archive.js');
    let said: ParsedAccount | undefined;
    try {
      said = parseAccount(JSON.parse(String(await readJsonMember(file, 'account', UNTRUSTED))));
      return await resultOf(repo, artifact, await readArchive(repo, file, UNTRUSTED), said);
    } catch (error) {
      // An error of git or of the disk says nothing about the archive, which has to wait for another run.
      if (error instanceof Problem || (error as NodeJS.ErrnoException).syscall) throw error;
      return unreadable(`it cannot be read: ${shortened(messageOf(error), 300)}`, said?.account);
    }
  });
}

async function resultOf(
  repo: Repository,
  artifact: Artifact,
  manifest: Manifest,
  { account, flaw }: ParsedAccount,
): Promise<Result> {
  const { changeSets, replaces, hasRecordChanges } = manifest;
  const [own, ...others] = changeSets;
  const [changes, aside] = [netChanges(own?.commits ?? []), netChanges(others.flatMap(({ commits }) => commits))];
  await assertFitsOnDisk(repo, [...changes, ...aside]);
  const hasRecords = changeSets.some((one) => Object.keys(one.records).length + (one.tags?.length ?? 0) > 0);
  return {
    artifact,
    job: own?.job,
    account,
    changes,
    aside,
    unread: own?.unread ?? [],
    flaw: flaw && `the \`${flaw}\` in its account of the job is missing or out of bounds`,
    hasForgedRecords: hasRecords || hasRecordChanges || replaces.length > 0,
  };
}

/** A small archive can name one large blob under thousands of paths. */
async function assertFitsOnDisk(repo: Repository, changes: Change[]): Promise<void> {
  const blobs = blobsIn(changes);
  const sizes = new Map([...(await blobSizes(repo, blobs)), ...(await lfsBytes(repo, blobs))]);
  if (blobs.reduce((sum, oid) => sum + (sizes.get(oid) ?? 0), 0) > UNTRUSTED.unpackedBytes) throw pastLimit();
}

function pastLimit(): Error {
  return new Error(`it is past the limit of ${megabytes(UNTRUSTED.unpackedBytes)}`);
}
