import * as z from 'zod';
import { monthOf, timestamp } from '../config/run-identity.js';
import type { Repository } from '../git/repository.js';
import { RECORDS_FOLDER, RecordFiles, type RecordLines } from './files.js';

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
  }),
);

export type Receipt = Omit<z.output<typeof schema>, 'v' | 'timestamp'>;

export interface RescueProgress {
  paths: Set<string>;
  addedRows: Map<string, string[]>;
  settled: boolean;
}

export class Receipts {
  private readonly byRescue = new Map<string, RescueProgress>();

  static async read(repo: Repository, tips: string[]): Promise<Receipts> {
    const receipts = new Receipts();
    for (const tip of tips) {
      const stored = await RecordFiles.at(repo, tip, RECEIPTS_FOLDER);
      for (const receipt of await stored.rows(stored.pathsIn(RECEIPTS_FOLDER), schema)) receipts.add(receipt);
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
