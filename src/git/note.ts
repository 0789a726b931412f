import { blobSizes, readBlob } from './blobs.js';
import { commitEdits } from './commits.js';
import { describeObjects } from './objects.js';
import { gitPublisher } from './publisher.js';
import { mirrorOf, type Remote } from './remote.js';
import type { Repository } from './repository.js';
import { notePolicy } from './retry-policies.js';
import { writeFileEntry } from './trees.js';
import { updateRef } from './update-ref.js';

/** Notes are fetched along with every branch, so reading one needs no extra request. */
export const NOTES = 'refs/holdfast/notes/*';

const FILE_NAME = 'note.json';

/** A note as it was fetched. Both fields are absent if the note does not exist. */
export interface NoteVersion {
  commit?: string;
  text?: string;
}

/**
 * A small text in a ref outside `refs/heads/`. Branch protection does not apply there, no visible commit is made, and a
 * fork or a template copy does not inherit the ref. A note keeps no history, so it never grows.
 */
export class RemoteNote {
  readonly ref: string;

  constructor(
    private readonly repo: Repository,
    private readonly remote: Remote,
    name: string,
  ) {
    this.ref = NOTES.replace('*', name);
  }

  /** Reads the note as of the last fetch, without a request. */
  async read(): Promise<NoteVersion> {
    const commit = (await describeObjects(this.repo, [mirrorOf(this.ref)]))[0]?.oid;
    if (!commit) return {};
    const [oid] = (await blobSizes(this.repo, [`${commit}:${FILE_NAME}`])).keys();
    return { commit, text: (await readBlob(this.repo, oid)).toString() };
  }

  async fetch(): Promise<NoteVersion> {
    await this.remote.fetch([NOTES]);
    return this.read();
  }

  /**
   * Applies `change` to `known`, or to a newer version if another writer was first. If `change` returns undefined, the
   * note is deleted. Returns false if the push failed.
   */
  async update(known: NoteVersion, change: (text?: string) => string | undefined): Promise<boolean> {
    const { status } = await updateRef({
      publisher: gitPublisher(this.remote),
      policy: notePolicy,
      build: async ({ rejections }) => {
        const current = rejections.length > 0 ? await this.fetch().catch(() => this.read()) : known;
        const text = change(current.text);
        const commit = text === undefined ? undefined : await this.commit(text);
        const update = { ref: this.ref, commit, lease: current.commit };
        return { value: undefined, update: commit || current.commit ? update : undefined };
      },
    });
    return status === 'landed';
  }

  private async commit(text: string): Promise<string> {
    const files = new Map([[FILE_NAME, await writeFileEntry(this.repo, text)]]);
    return commitEdits(this.repo, undefined, files, { message: 'Holdfast' });
  }
}
