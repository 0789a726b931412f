import { blobSizes, readBlob } from './blobs.js';
import { commitEdits } from './commits.js';
import { gitPublisher } from './git-publisher.js';
import { describeObjects } from './objects.js';
import { mirrorOf, type Remote } from './remote.js';
import type { Repository } from './repository.js';
import { notePolicy } from './retry-policies.js';
import { writeFileEntry } from './trees.js';
import { updateRef } from './update-ref.js';

/** Fetched along with every branch, at no extra request. */
export const NOTES = 'refs/holdfast/notes/*';

const FILE_NAME = 'note.json';

/** A note as one fetch found it. Both fields are absent if there is none. */
export interface NoteVersion {
  commit?: string;
  text?: string;
}

/**
 * A small text on the remote, outside every branch. So branch protection does not stop it, it makes no commit that
 * anyone sees, and a fork or a template copy does not inherit it. It keeps no history, so it never grows.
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

  /** As of the last fetch. */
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

  /** Changes `known`, or whatever has replaced it. To return undefined removes the note. False if it was not taken. */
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
