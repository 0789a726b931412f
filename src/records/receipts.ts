import * as z from 'zod';
import { monthOf, timestamp } from '../config/run-identity.js';
import type { Repository } from '../git/repository.js';
import { parseRows, RECORDS_FOLDER, RecordFiles, type RecordLines } from './files.js';

export const RECEIPTS_FOLDER = `${RECORDS_FOLDER}receipts/`;

const schema = z.lazy(() =>
  z.object({
    v: z.literal(1),
    rescue: z.string(),
    timestamp,
    /** The paths that landed whole. */
    paths: z.array(z.string()),
    /** Row files of which only added rows landed, each with the ids of the added rows that did not land. */
    addedRows: z.record(z.string(), z.array(z.string())).optional(),
    /** Present once nothing of the rescue is left to apply. */
    settled: z.enum(['landed', 'discarded', 'replaced']).optional(),
    handover: z
      .object({
        /** Absent if the files came from the checked-out branch. */
        from: z.string().optional(),
        /** The blob that the other branch had for each file, or null if it had none. Later changes start from these. */
        versions: z.record(z.string(), z.string().nullable()),
        /** The new path of each file that was moved on the checked-out branch. Its shared versions go with it. */
        moves: z.record(z.string(), z.string()).optional(),
        /** The files that an earlier release put on the branch, which may never have had their `versions`. */
        assumed: z.array(z.string()).optional(),
        /** True if the branch began with these files, so that no file came to it without a receipt. */
        isFirst: z.boolean().optional(),
      })
      .optional(),
  }),
);

export type Receipt = Omit<z.output<typeof schema>, 'v' | 'timestamp'>;

/** Files that have been brought to this branch from another, or that a person has chosen to leave there. */
export type Handover = NonNullable<Receipt['handover']>;

export interface RescueProgress {
  paths: Set<string>;
  addedRows: Map<string, string[]>;
  settled: boolean;
}

export class Receipts {
  private readonly byRescue = new Map<string, RescueProgress>();

  /** The handovers that were read, and not those that have been issued since. */
  readonly handovers: (Handover & { timestamp: string } & Pick<Receipt, 'settled'>)[] = [];

  static async read(repo: Repository, tips: string[]): Promise<Receipts> {
    const receipts = new Receipts();
    for (const tip of new Set(tips)) {
      const stored = await RecordFiles.at(repo, tip, RECEIPTS_FOLDER);
      for (const receipt of await stored.rows(stored.pathsIn(RECEIPTS_FOLDER), schema)) {
        receipts.add(receipt);
        const { handover, timestamp, settled } = receipt;
        if (handover) receipts.handovers.push({ ...handover, timestamp, settled });
      }
    }
    return receipts;
  }

  progressOf(rescue: string): RescueProgress {
    return this.byRescue.get(rescue) ?? { paths: new Set(), addedRows: new Map(), settled: false };
  }

  get settled(): string[] {
    return [...this.byRescue.keys()].filter((rescue) => this.isSettled(rescue));
  }

  isSettled(rescue: string): boolean {
    return this.progressOf(rescue).settled;
  }

  /** Adds a receipt, and returns the record to commit together with the changes that the receipt covers. */
  issue(receipt: Receipt): RecordLines {
    this.add(receipt);
    const now = new Date().toISOString();
    return { [`${RECEIPTS_FOLDER}${monthOf(now)}.jsonl`]: [JSON.stringify({ v: 1, ...receipt, timestamp: now })] };
  }

  private add({ rescue, paths, addedRows = {}, settled }: Receipt): void {
    const progress = this.progressOf(rescue);
    for (const path of paths) progress.paths.add(path);
    for (const [path, left] of Object.entries(addedRows)) progress.addedRows.set(path, left);
    progress.settled ||= settled !== undefined;
    this.byRescue.set(rescue, progress);
  }
}

export function withoutHandovers(receipts: RecordLines): RecordLines {
  const kept = Object.entries(receipts).map(([path, lines]) => {
    const parsed = parseRows(path, lines.join('\n'), schema);
    return [path, lines.filter((_, index) => !parsed[index]?.handover)];
  });
  return Object.fromEntries(kept);
}
