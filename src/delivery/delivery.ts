import type { Withheld } from '../changes/withhold.js';
import type { ChangeSet } from '../commits/change-set.js';
import type { DescribedFile } from '../commits/describe-changes.js';
import type { RunIdentity } from '../config/run-identity.js';
import { hasPushFailure, pushFailureRecord } from '../records/ledger.js';
import { joinRecords } from '../records/records.js';
import type { ErrorDetails } from '../system/messages/index.js';
import type { RescueLocation } from '../target/rescue-locations.js';
import type { Target } from '../target/target.js';
import type { Rescue } from './rescue.js';
import type { Tagged } from './tags.js';

export type Outcome = 'unchanged' | 'pushed' | 'proposed' | 'rescued' | 'archived' | 'lost' | 'previewed';

export interface PendingChanges {
  readonly own: ChangeSet;
  /** Earlier runs' results that this run has read, and that are not on the branch either. */
  readonly carried: readonly Rescue[];
  readonly withheld: readonly Withheld[];
}

export interface DeliveryFailure extends ErrorDetails {
  kind: string;
  /** The paths, or blob ids, that the remote objected to. */
  files?: string[];
}

/** How far pending changes have come. It is plain data, so it can be saved and taken up by another process. */
export interface Delivery extends PendingChanges {
  /** How many destinations have been tried. */
  readonly tried: number;
  readonly failures: readonly DeliveryFailure[];
  /** What reached the branch. */
  readonly paths: string[];
  /** What its commit says of that, where it does. */
  readonly described?: DescribedFile[];
  /** The ids of carried change sets that landed with this one. */
  readonly settled: string[];
  readonly tagged?: Tagged;
  /** Present once the delivery is over. */
  readonly outcome?: Outcome;
  /** Where the work went instead of the branch, and the change sets that are there. */
  readonly location?: RescueLocation;
  readonly saved?: Pick<ChangeSet, 'id' | 'job' | 'createdAt'>[];
}

/** Gives an `outcome`, or adds a failure. It calls `save` before any write that a later process must know about. */
export type Destination = (target: Target, delivery: Delivery, save: (delivery: Delivery) => void) => Promise<Delivery>;

export function newDelivery({ own, carried, withheld }: PendingChanges): Delivery {
  return { own, carried, withheld, tried: 0, failures: [], paths: [], settled: [] };
}

/** Marks the change set as copied, and adds the ledger row that travels with it. */
export function leavingTheBranch({ identity }: Target, delivery: Delivery): Delivery {
  const own = withPushFailure(identity, delivery.own, `${delivery.failures[0]?.kind}`);
  return { ...delivery, own: { ...own, copied: true } };
}

/** A run has one such row, however often it is refused. */
export function withPushFailure(identity: RunIdentity, own: ChangeSet, reason: string): ChangeSet {
  if (hasPushFailure(own.records, own.id)) return own;
  return { ...own, records: joinRecords(own.records, pushFailureRecord(identity, own.id, reason)) };
}
