import { rmSync } from 'node:fs';
import type { ChangeSet } from '../../changes/commits/change-set.js';
import type { Checkout } from '../../github/checkout.js';
import type { Receipts } from '../../records/receipts.js';
import { describeError, log } from '../../system/messages/index.js';
import { nameOf, type RescueLocation } from './locations.js';
import type { Manifest } from './manifest.js';

/** Change sets that could not land, and where they are kept. */
export interface Rescue extends Manifest {
  readonly location: RescueLocation;
  /** True if the location holds more change sets than are selected here. */
  readonly isPart?: boolean;
  /** For work on a branch that its job has left: gives that branch up, once nothing is left to land. */
  finish?(): Promise<void>;
}

export function changeSetsIn(rescues: readonly Rescue[]): ChangeSet[] {
  return rescues.flatMap(({ changeSets }) => changeSets);
}

export function mapChangeSets(rescues: readonly Rescue[], change: (changeSet: ChangeSet) => ChangeSet): Rescue[] {
  return rescues.map((rescue) => ({ ...rescue, changeSets: rescue.changeSets.map(change) }));
}

/** True if every change set at the rescue's location has landed or been discarded. */
export function isEmptied({ changeSets, isPart }: Rescue, receipts: Receipts): boolean {
  return !isPart && changeSets.every(({ id }) => receipts.isSettled(id));
}

export function emptied(rescues: readonly Rescue[], receipts: Receipts): Rescue[] {
  return rescues.filter((rescue) => isEmptied(rescue, receipts));
}

/** Artifacts with nothing left to land and no receipt that says so. Without a receipt, every run downloads them. */
export function emptiedArtifacts(rescues: readonly Rescue[], receipts: Receipts): string[] {
  return artifactsOf(emptied(rescues, receipts)).filter((artifact) => !receipts.isSettled(artifact));
}

/** The names of the artifacts that hold these rescues, or that these rescues replace. */
export function artifactsOf(rescues: readonly Rescue[]): string[] {
  const names = rescues.flatMap(({ location, replaces }) =>
    location.kind === 'artifact' ? [nameOf(location), ...replaces] : replaces,
  );
  return [...new Set(names)];
}

/** Deletes rescues that have nothing left to land. A failed deletion is harmless, and the next run tries again. */
export async function removeRescues(
  { publisher }: Checkout,
  rescues: Pick<Rescue, 'location' | 'finish'>[],
): Promise<void> {
  for (const { location, finish } of rescues) {
    await finish?.();
    if (location.kind === 'local') rmSync(location.file, { force: true });
    if (location.kind !== 'branch') continue;
    const moved = await publisher.move({ ref: `refs/heads/${location.name}`, lease: location.sha });
    if (moved.status !== 'landed' && moved.rejection.kind !== 'race')
      log.warn(`Could not delete ${location.name}. ${describeError(moved.rejection)}`);
  }
}
