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
        /** Takes the place of `fork` if a push that builds the branch again has landed. */
        nextFork: z.string().optional(),
        /** True once a proposal's work has been dealt with. The use is kept, since its receipts are still needed. */
        hasEnded: z.boolean().optional(),
        /** The workflow file that spelled this use out. If no file does so any more, the use has ended. */
        workflow: z.string().optional(),
      }),
    ),
    /** For each expression that takes a job's branch from `vars`, the value that the last run was given. */
    variables: z.record(z.string(), z.string()).optional(),
  }),
);

type Content = z.output<typeof schema>;

/** That a job writes, or once wrote, its files to another branch than the one it has checked out. */
export type BranchUse = Content['uses'][number];

/** A job's inputs say only where it writes now. This note lets it find what it wrote under earlier inputs. */
export class BranchUses {
  private readonly note: RemoteNote;
  private written?: Content;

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

  /** Throws if the note cannot be fetched, in which case `list` may lack some uses. */
  assertFetched(): Promise<void> {
    return this.notes.retryFailedFetch();
  }

  /** Makes no request. */
  async lastSeen(): Promise<BranchUse[]> {
    return (await this.read()).uses;
  }

  async variable(key: string): Promise<string | undefined> {
    await this.notes.settled();
    return (await this.read()).variables?.[key];
  }

  add(use: BranchUse): Promise<boolean> {
    return this.update(({ uses }) => {
      const all = [use, ...uses.filter((other) => !isSameUse(other, use))];
      const dropped = all.filter(({ job }) => job === use.job).slice(MOST_PER_JOB);
      return { uses: all.filter((one) => !dropped.includes(one)) };
    });
  }

  end(branch: string): Promise<boolean> {
    return this.setEnded(branch, true);
  }

  /** For a command that has written `branch` after its use had ended, so that the job's next run looks there again. */
  async reopen(branch: string): Promise<boolean> {
    return (
      !(await this.list()).some((use) => use.branch === branch && use.hasEnded) || this.setEnded(branch, undefined)
    );
  }

  setVariable(key: string, value: string): Promise<boolean> {
    return this.update(({ variables }) => ({ variables: { ...variables, [key]: value } }));
  }

  private setEnded(branch: string, hasEnded: true | undefined): Promise<boolean> {
    return this.update(({ uses }) => ({
      uses: uses.map((use) => (use.branch === branch ? { ...use, hasEnded } : use)),
    }));
  }

  private async read(): Promise<Content> {
    return (
      this.written ?? parse((await this.notes.refs()).has(this.note.ref) ? (await this.note.read()).text : undefined)
    );
  }

  private async update(change: (content: Content) => Partial<Content>): Promise<boolean> {
    let content: Content | undefined;
    const isPushed = await this.note.update(await this.note.read(), (text) => {
      const stored = parse(text);
      content = { ...stored, ...change(stored) };
      return JSON.stringify(content);
    });
    if (isPushed) this.written = content;
    return isPushed;
  }
}

export function isSameUse(one: BranchUse, other: BranchUse): boolean {
  const keyOf = ({ job, branch, base, paths }: BranchUse) => JSON.stringify([job, branch, base, paths]);
  return keyOf(one) === keyOf(other);
}

/** Each job adds its use again if the note cannot be read. */
function parse(text?: string): Content {
  const empty: Content = { v: 1, uses: [] };
  try {
    return text ? schema.parse(JSON.parse(text)) : empty;
  } catch {
    return empty;
  }
}
