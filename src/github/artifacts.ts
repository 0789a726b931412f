import { createWriteStream, existsSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import { setVariable } from '../system/environment.js';
import { networkTimeoutMs } from '../system/http/request.js';
import { messageOf } from '../system/messages/index.js';
import { withScratchFolder } from '../system/process/scratch.js';
import { SECOND } from '../system/time/duration.js';
import { API_TIMEOUT_MS, type Api, isGone } from './api.js';

/** Each job of a run may need a name, and a matrix has at most 256 jobs. */
const MOST_NAMES = 256;
/** Each name costs a call, so a job that is not trusted must not make every later run ask for all of them. */
const NAMES_OF_ANY_RUN = 8;
const NETWORK_RETRIES = 2;
const SLOWEST_BYTES_PER_MS = 1000;

type Listing = RestEndpointMethodTypes['actions']['listArtifactsForRepo']['response']['data'];

export interface Artifact {
  id: number;
  name: string;
  /** The artifact's name without its number and extension. */
  family: string;
  runId: number;
  runBranch?: string;
  bytes: number;
  createdAt: number;
}

/**
 * The API filters only by exact name, so every run uses the same name and one call finds them all. A run can use a name
 * only once, even if the upload failed, so its further artifacts are numbered.
 */
function nthName(family: string, position: number): string {
  return `${family}${position > 1 ? `-${position}` : ''}.tar.gz`;
}

/** Returns the artifact's id, or undefined on Enterprise Server, which has no artifact service. */
export async function uploadArtifact(family: string, file: string): Promise<number | undefined> {
  // The client's default limit for a stalled upload is longer than a cancelled job has left.
  setVariable('ACTIONS_ARTIFACT_UPLOAD_TIMEOUT_MS', (given) => given ?? String(2 * networkTimeoutMs()));
  const { DefaultArtifactClient, GHESNotSupportedError } = await import('@actions/artifact');
  const client = new DefaultArtifactClient();
  return withScratchFolder(async (folder) => {
    for (let position = 1, retries = 0; ; ) {
      const name = nthName(family, position);
      if (!existsSync(join(folder, name))) symlinkSync(file, join(folder, name));
      try {
        const upload = client.uploadArtifact(name, [join(folder, name)], folder, { skipArchive: true });
        return (await Promise.race([upload, giveUpAfter(transferLimitMs(statSync(file).size))])).id;
      } catch (error) {
        if (error instanceof GHESNotSupportedError) return undefined;
        // The client retries after a server error, but not after a failed connection.
        const isDropped = messageOf(error).includes('Unable to make request') && retries++ < NETWORK_RETRIES;
        if (isDropped) await sleep(retries * SECOND);
        else if (!messageOf(error).includes('(409)') || position++ === MOST_NAMES) throw error;
      }
    }
  });
}

/** Lists the latest hundred artifacts and all artifacts of these families, newest first. None is from a fork. */
export async function listArtifacts(
  api: Api,
  families: () => Promise<string[]>,
  isTrusted: (runId: number) => Promise<boolean>,
): Promise<Artifact[]> {
  const query = { ...api.repo, per_page: 100 };
  // The search by name stops at the first missing number. Listing the latest artifacts also finds those after a gap.
  const { artifacts, total_count: total } =
    (await api.getWithoutClient<Listing>('actions/artifacts?per_page=100')) ??
    (await (await api.client()).rest.actions.listArtifactsForRepo(query)).data;
  const listed = [...artifacts];
  const addFamily = async (family: string): Promise<void> => {
    const octokit = await api.client();
    for (let position = 1; position <= MOST_NAMES; position++) {
      const name = nthName(family, position);
      const named = await octokit.paginate(octokit.rest.actions.listArtifactsForRepo, { ...query, name });
      if (named.length === 0) break;
      listed.push(...named);
      const runs =
        position < NAMES_OF_ANY_RUN ? undefined : named.flatMap(artifactOf).map(({ runId }) => isTrusted(runId));
      if (runs && !(await Promise.all(runs)).includes(true)) break;
    }
  };
  if (total > artifacts.length) await Promise.all((await families()).map(addFamily));
  const found = new Map(listed.flatMap(artifactOf).map((artifact) => [artifact.id, artifact]));
  return [...found.values()].sort((one, other) => other.id - one.id);
}

/** A list may lag behind an upload, and so may lack an artifact that exists. */
export async function findArtifact(api: Api, id: number): Promise<Artifact | undefined> {
  try {
    const found =
      (await api.getWithoutClient<Listing['artifacts'][number]>(`actions/artifacts/${id}`)) ??
      (await (await api.client()).rest.actions.getArtifact({ ...api.repo, artifact_id: id })).data;
    return artifactOf(found)[0];
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

function artifactOf(listed: Listing['artifacts'][number]): Artifact[] {
  const { id, name, expired, size_in_bytes: bytes, created_at: created, workflow_run: run } = listed;
  if (expired || !run?.id || run.head_repository_id !== run.repository_id) return [];
  const family = name.replace(/(-\d{1,3})?\.tar\.gz$/, '');
  return [{ id, name, family, runId: run.id, runBranch: run.head_branch, bytes, createdAt: Date.parse(created ?? '') }];
}

/** The runner's own token may delete the artifacts of its run, whatever the workflow's permissions are. */
export async function deleteArtifact({ name }: Artifact): Promise<void> {
  const { DefaultArtifactClient } = await import('@actions/artifact');
  await Promise.race([new DefaultArtifactClient().deleteArtifact(name), giveUpAfter(API_TIMEOUT_MS)]);
}

/** A request for an artifact's content, of which nothing is read until it is saved. */
export interface Download {
  save(file: string, bytes: number): Promise<void>;
  cancel(): void;
}

export function startDownload(api: Api, id: number): Download {
  const stop = new AbortController();
  const request = { parseSuccessResponseBody: false, signal: stop.signal };
  // Despite `zip` in the route, an artifact that was uploaded as a single file comes back as that file.
  const route = { ...api.repo, artifact_id: id, archive_format: 'zip', request };
  const reply = api.client().then((octokit) => octokit.rest.actions.downloadArtifact(route));
  reply.catch(() => {});
  return {
    cancel: () => stop.abort(),
    async save(file, bytes) {
      const timeout = new DOMException('the artifact did not arrive in time', 'TimeoutError');
      const timer = setTimeout(() => stop.abort(timeout), transferLimitMs(bytes));
      try {
        await pipeline((await reply).data as AsyncIterable<Uint8Array>, createWriteStream(file));
      } finally {
        clearTimeout(timer);
      }
    },
  };
}

export function downloadArtifact(api: Api, { id, bytes }: Artifact, file: string): Promise<void> {
  return startDownload(api, id).save(file, bytes);
}

function transferLimitMs(bytes: number): number {
  return 3 * networkTimeoutMs() + Math.ceil(bytes / SLOWEST_BYTES_PER_MS);
}

async function giveUpAfter(ms: number): Promise<never> {
  await sleep(ms, undefined, { ref: false });
  throw new Error('the artifact service did not answer in time');
}
