import * as z from 'zod';
import { RemoteNote } from '../git/note.js';
import type { Checkout } from '../github/checkout.js';
import type { Notes } from './notes.js';

/** A job with a head for each run would otherwise make the note grow for ever. */
const MOST_PER_JOB = 20;

const schema = z.lazy(() =>
  z.object({
    v: z.literal(1),
    uses: z.array(
      z.object({
        job: z.string(),
        /** The branch that the job writes, and the branch that it has checked out. */
        branch: z.string(),
        base: z.string(),
        paths: z.array(z.string()),
        generated: z.array(z.string()),
        /** Present if `branch` proposes its changes: the last commit of `base` that it is known to have. */
        fork: z.string().optional(),
        /** True once a proposal's work has been dealt with. The use is kept, since its receipts are still needed. */
        hasEnded: z.boolean().optional(),
        /** The workflow file that spelled this use out. If no file does so any more, the use has ended. */
        workflow: z.string().optional(),
      }),
    ),
  }),
);

/** That a job writes, or once wrote, its files to another branch than the one it has checked out. */
export type BranchUse = z.output<typeof schema>['uses'][number];

/** A job's inputs say only where it writes now. This note lets it find what it wrote under earlier inputs. */
export class BranchUses {
  private readonly note: RemoteNote;
  private written?: BranchUse[];

  constructor(
    { repo, remote }: Checkout,
    private readonly notes: Notes,
  ) {
    this.note = new RemoteNote(repo, remote, 'places');
  }

  get ref(): string {
    return this.note.ref;
  }

  /** Newest first. This waits for the notes to be fetched. */
  async list(): Promise<BranchUse[]> {
    await this.notes.settled();
    return this.lastSeen();
  }

  /** Makes no request. */
  async lastSeen(): Promise<BranchUse[]> {
    return this.written ?? ((await this.notes.refs()).has(this.note.ref) ? parse((await this.note.read()).text) : []);
  }

  add(use: BranchUse): Promise<boolean> {
    return this.update((uses) => {
      const all = [use, ...uses.filter((other) => !isSameUse(other, use))];
      const dropped = all.filter(({ job }) => job === use.job).slice(MOST_PER_JOB);
      return all.filter((one) => !dropped.includes(one));
    });
  }

  end(branch: string): Promise<boolean> {
    return this.update((uses) => uses.map((use) => (use.branch === branch ? { ...use, hasEnded: true } : use)));
  }

  private async update(change: (uses: BranchUse[]) => BranchUse[]): Promise<boolean> {
    let uses: BranchUse[] = [];
    const isPushed = await this.note.update(await this.note.read(), (text) => {
      uses = change(parse(text));
      return JSON.stringify({ v: 1, uses });
    });
    if (isPushed) this.written = uses;
    return isPushed;
  }
}

export function isSameUse(one: BranchUse, other: BranchUse): boolean {
  const keyOf = ({ job, branch, base, paths }: BranchUse) => JSON.stringify([job, branch, base, paths]);
  return keyOf(one) === keyOf(other);
}

/** Each job adds its use again if the note cannot be read. */
function parse(text = ''): BranchUse[] {
  try {
    return schema.parse(JSON.parse(text)).uses;
  } catch {
    return [];
  }
}
