import type { MergeMethod } from '../../rig/pulls/merging.js';
import type { Ending, Form, Weather } from '../plan.js';

/** A job is known by the folder that it writes, which outlasts its names. Only `news` has the queue. */
export type Folder = 'news' | 'prices';

export const DATA_BRANCHES = ['store-1', 'store-2'] as const;

export type Destination = 'main' | 'pull request' | (typeof DATA_BRANCHES)[number];

/** An `isolated` job is the two jobs of isolated.yml: one that is not trusted, and one that lands its result. */
export type JobForm = Form | 'isolated';

/** What a job does in one run, and what befalls it. */
export interface Work {
  addsRow: boolean;
  /** What the source serves. It has few values, so it often returns to an earlier one. */
  served: string;
  enqueues?: boolean;
  drains?: boolean;
  /** A key for `holdfast once`. Runs share a few keys. */
  once?: string;
  failure?: 'fails' | 'half-writes';
  weather: Weather;
  ending?: Ending;
}

/** What happens to a job's schedule just before one of its runs. `catchUp: ''` turns `catch-up` off. */
export interface Timing {
  hoursLater: number;
  catchUp?: '' | '6h' | 'latest';
  changesCron?: boolean;
}

export type Repeated = 'both jobs' | 'second job';

/** What else a run does and meets if its job is isolated by then. */
export interface Split {
  /** These take the place of the work's ending. */
  firstEnding?: Ending;
  secondEnding?: Ending;
  /** The run is cancelled between its jobs. */
  lacksSecondJob?: boolean;
  /** The first job tries the side effects too, which must be refused there. */
  sendsEarly?: boolean;
  thenAddsRow?: boolean;
  thenFails?: boolean;
  /** Which jobs a re-run repeats. */
  repeats?: Repeated;
  /** The owner re-runs this run as soon as it has ended. */
  isRepeatedAtOnce?: boolean;
}

export interface RunDeed {
  kind: 'run' | 'trial' | 're-run';
  folder: Folder;
  work: Work;
  timing?: Timing;
  /** The owner moves the job to this form just before the run. */
  movesTo?: JobForm;
  split?: Split;
}

export type SetupDeed =
  | { kind: 'destination'; folder: Folder; to: Destination }
  | { kind: 'form'; folder: Folder; to: JobForm }
  | { kind: 'rename job'; folder: Folder; by: 'file' | 'input' }
  | { kind: 'unlist generated'; folder: Folder }
  | { kind: 'second job'; to: Destination }
  | { kind: 'state branch' | 'rename queue' | 'move queue' | 'rename repository' | 'protect main' | 'next day' };

export type HistoryDeed = { kind: 'squash' | 'rewrite' | 'purge' };

export type ReviewDeed = { kind: 'review'; verdict: MergeMethod | 'close'; deletesHead: boolean };

export type QueueDeed = { kind: 'add row' } | { kind: 'take row out'; where: 'on main' | 'where it lives' };

export type Deed = RunDeed | SetupDeed | HistoryDeed | ReviewDeed | QueueDeed | { kind: 'heed alerts' };

/**
 * Plain data that makes sense after any other steps, so that any step can be deleted. Its number names its dice, its run
 * and its rows. A step that finds nothing to act on does nothing.
 */
export type Step = Deed & { number: number };
