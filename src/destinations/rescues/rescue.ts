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
  /** Whether the location holds more change sets than these. */
  readonly isPart?: boolean;
}

export function changeSetsIn(rescues: readonly Rescue[]): ChangeSet[] {
  return rescues.flatMap(({ changeSets }) => changeSets);
}

export function mapChangeSets(rescues: readonly Rescue[], change: (changeSet: ChangeSet) => ChangeSet): Rescue[] {
  return rescues.map((rescue) => ({ ...rescue, changeSets: rescue.changeSets.map(change) }));
}

/** Whether it has nothing left in it. */
export function isEmptied({ changeSets, isPart }: Rescue, receipts: Receipts): boolean {
  return !isPart && changeSets.every(({ id }) => receipts.isSettled(id));
}

export function emptied(rescues: readonly Rescue[], receipts: Receipts): Rescue[] {
  return rescues.filter((rescue) => isEmptied(rescue, receipts));
}

/** Artifacts with nothing left in them and no receipt to say so, which every run would otherwise download. */
export function emptiedArtifacts(rescues: readonly Rescue[], receipts: Receipts): string[] {
  return artifactsOf(emptied(rescues, receipts)).filter((artifact) => !receipts.isSettled(artifact));
}

/** The artifacts that these rescues are, or replace. */
export function artifactsOf(rescues: readonly Rescue[]): string[] {
  const names = rescues.flatMap(({ location, replaces }) =>
    location.kind === 'artifact' ? [nameOf(location), ...replaces] : replaces,
  );
  return [...new Set(names)];
}

/** For rescues with nothing left in them. One that cannot be removed is harmless, and the next run tries again. */
export async function removeRescues({ publisher }: Checkout, rescues: Pick<Rescue, 'location'>[]): Promise<void> {
  for (const { location } of rescues) {
    if (location.kind === 'local') rmSync(location.file, { force: true });
    if (location.kind !== 'branch') continue;
    const moved = await publisher.move({ ref: `refs/heads/${location.name}`, lease: location.sha });
    if (moved.status !== 'landed' && moved.rejection.kind !== 'race')
      log.warn(`Could not delete ${location.name}. ${describeError(moved.rejection)}`);
  }
}
