import type { ChangeSet } from '../../changes/commits/change-set.js';
import type { DescribedFile } from '../../changes/commits/describe-changes.js';
import type { Withheld } from '../../changes/withhold.js';
import type { RunIdentity } from '../../config/run-identity.js';
import { joinRecords, type RecordLines } from '../../records/files.js';
import type { OwedTag } from '../../records/ledger.js';
import { hasPushFailure, pushFailureRecord } from '../../records/ledger.js';
import type { ProblemDetails } from '../../system/messages/index.js';
import type { RescueLocation } from '../rescues/locations.js';
import type { Rescue } from '../rescues/rescue.js';

export type Outcome = 'unchanged' | 'pushed' | 'proposed' | 'rescued' | 'archived' | 'lost' | 'previewed' | 'uploaded';

/** A run's result, and how far it has come. This is plain data, so that another process can take it up. */
export interface Delivery {
  readonly own: ChangeSet;
  /** Earlier runs' results that this run has read, and that are not on the branch either. */
  readonly earlierRescues: readonly Rescue[];
  readonly withheld: readonly Withheld[];
  /** The records that replace those of the result's scheduled time if the remote refuses one of its files. */
  readonly timesIfWithheld?: RecordLines;
  /** How many steps of the ladder have been tried. */
  readonly tried: number;
  readonly failures: readonly ProblemDetails[];
  /** The files that reached the branch. */
  readonly paths: string[];
  /** What the commit's message says of those files, if Holdfast wrote the message. */
  readonly described?: DescribedFile[];
  /** The ids of the earlier results that landed with this one. */
  readonly settled: string[];
  readonly tagged?: Tagged;
  /** Present once the delivery is over. */
  readonly outcome?: Outcome;
  /** Where the work went if the branch did not take it, and the change sets that are there. */
  readonly location?: RescueLocation;
  readonly saved?: Pick<ChangeSet, 'id' | 'job' | 'createdAt'>[];
}

/** What came of pushing some tags. */
export interface Tagged {
  errors: ProblemDetails[];
  /** The tags that were refused, and that a later run tries again. */
  owed: OwedTag[];
  /** The commit that an earlier attempt of this job has tagged, if the tag stays on that commit. */
  earlierCommit?: string;
}

export function newDelivery({
  own,
  earlierRescues,
  withheld,
  timesIfWithheld,
}: Pick<Delivery, 'own' | 'earlierRescues' | 'withheld' | 'timesIfWithheld'>): Delivery {
  return { own, earlierRescues, withheld, timesIfWithheld, tried: 0, failures: [], paths: [], settled: [] };
}

export function withUnanswered(delivery: Delivery, unanswered: ChangeSet['unanswered']): Delivery {
  return { ...delivery, own: { ...delivery.own, unanswered } };
}

/** Adds the ledger row for a refused push. A run has one such row, however often it is refused. */
export function withPushFailure(identity: RunIdentity, own: ChangeSet, reason = ''): ChangeSet {
  if (hasPushFailure(own.records, own.id)) return own;
  return { ...own, records: joinRecords(own.records, pushFailureRecord(identity, own.id, reason)) };
}
