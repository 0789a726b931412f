import { blobSizes, readBlob } from './blobs.js';
import { commitEdits } from './commits.js';
import type { Rejection } from './rejection.js';
import { mirroredRefs, type Remote } from './remote.js';
import type { Repository } from './repository.js';
import { writeFileEntry } from './trees.js';

/** Fetched along with every branch, at no extra request. */
export const NOTES = 'refs/holdfast/notes/*';

const FILE_NAME = 'note.json';

/**
 * A small text on the remote, outside every branch. So branch protection does not stop it, it makes no commit that
 * anyone sees, and a fork or a template copy does not inherit it.
 */
export class RemoteNote {
  private readonly ref: string;
  private lease?: string;

  constructor(
    private readonly repo: Repository,
    private readonly remote: Remote,
    name: string,
  ) {
    this.ref = NOTES.replace('*', name);
  }

  /** As of the last fetch. */
  async read(): Promise<string | undefined> {
    this.lease = (await mirroredRefs(this.repo, [this.ref]))[0]?.sha;
    if (!this.lease) return undefined;
    const [oid] = (await blobSizes(this.repo, [`${this.lease}:${FILE_NAME}`])).keys();
    return (await readBlob(this.repo, oid)).toString();
  }

  async fetch(): Promise<string | undefined> {
    await this.remote.fetch([NOTES]);
    return this.read();
  }

  /** Replaces what was last read; undefined removes the note. It keeps no history, so it never grows. */
  async write(text: string | undefined): Promise<Rejection | undefined> {
    if (text === undefined) return this.lease ? this.remote.push(this.ref, undefined, this.lease) : undefined;
    const files = new Map([[FILE_NAME, await writeFileEntry(this.repo, text)]]);
    return this.remote.push(
      this.ref,
      await commitEdits(this.repo, undefined, files, { message: 'Holdfast' }),
      this.lease,
    );
  }
}
