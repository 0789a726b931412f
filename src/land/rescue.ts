import * as z from 'zod';
import { blobSizes } from '../git/blobs.js';
import { blobsOf } from '../git/trees.js';
import { isSafeRelativePath } from '../records/relative-path.js';
import type { Receipts } from '../state/receipts.js';
import { timestamp } from '../state/stamp.js';
import { everyChange, type Parcel, withoutStateChanges } from './parcel.js';
import type { Site } from './site.js';

export type Place =
  { kind: 'branch'; name: string; sha: string } | { kind: 'artifact'; id: number } | { kind: 'local'; file: string };

export const MAX_MANIFEST_BYTES = 64 * 2 ** 20;

const commitTime = timestamp.refine((text) => /^(19[7-9]|20\d)\d-\d\d-\d\dT/.test(text), 'is no date that git takes');
const oid = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const entry = z.object({ mode: z.enum(['100644', '100755', '120000', '160000']), oid }).optional();
const step = z.object({
  message: z.string(),
  author: z.object({ name: z.string(), email: z.string(), date: timestamp }).partial().optional(),
  changes: z.array(
    z.object({ path: z.string().refine(isSafeRelativePath, 'leaves the working tree'), before: entry, after: entry }),
  ),
});
const recordFile = z
  .string()
  .regex(/^\.holdfast\/(ledger|effects|coverage)\/.+\.jsonl$/)
  .refine(isSafeRelativePath);

/** Whatever a rescue holds is outside input, and only what this names is read from its manifest. */
const manifestSchema = z.object({
  v: z.literal(1, 'was written by a newer Holdfast'),
  repository: z.string(),
  branch: z.string(),
  event: z.string().optional(),
  /** Why it was set aside, if it was. */
  setAside: z.string().optional(),
  /** Artifacts whose parcels it carries. A token that can read artifacts cannot delete them. */
  replaces: z.array(z.string().regex(/^artifact-\d+$/)),
  parcels: z
    .array(
      z.object({
        id: z.string().regex(/^[\w.-]{1,100}$/),
        job: z.string().max(200),
        createdAt: commitTime,
        steps: z.array(step).min(1),
        records: z.record(
          recordFile,
          z.array(
            z
              .string()
              .regex(/^\{.*\}$/s)
              .refine((line) => !line.includes('\n')),
          ),
        ),
        generated: z.array(z.string()),
        unanswered: z.array(z.object({ commit: oid, parent: oid })),
      }),
    )
    .min(1),
});

export interface Manifest extends Omit<z.output<typeof manifestSchema>, 'parcels'> {
  parcels: Parcel[];
}

/** Parcels that could not land, and where they are kept. */
export interface Rescue extends Manifest {
  place: Place;
  /** Whether the place holds more parcels than these. */
  isPart?: boolean;
}

export function newManifest({ origin, branch, context }: Site, parcels: Parcel[], replaced: Rescue[]): Manifest {
  const replaces = [...new Set(replaced.flatMap(artifactsOf))];
  return { v: 1, repository: origin.repository, branch: branch.name, event: context.event, replaces, parcels };
}

export function printManifest(manifest: Manifest): string {
  return `${JSON.stringify(manifestSchema.parse(manifest), null, 1)}\n`;
}

export function parseManifest(bytes: Buffer): Manifest {
  const result = manifestSchema.safeParse(JSON.parse(bytes.toString()));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new Error(`${issue?.path.join('.')} in its manifest: ${issue?.message}`);
  }
  const parcels = result.data.parcels.map((parcel) => ({
    ...parcel,
    steps: parcel.steps.map(withoutStateChanges),
    copied: true,
    recovered: { held: {} },
  }));
  return { ...result.data, parcels };
}

/** Every version of a file that the manifest names, by blob id, with its path. */
export function versionsOf({ parcels }: Manifest): Map<string, string> {
  const changes = everyChange(parcels);
  return new Map(changes.flatMap(({ path, before, after }) => blobsOf([before, after]).map((blob) => [blob, path])));
}

export async function assertComplete({ repo }: Site, manifest: Manifest): Promise<void> {
  const versions = versionsOf(manifest);
  const present = await blobSizes(repo, [...versions.keys()]);
  for (const [blob, path] of versions) if (!present.has(blob)) throw new Error(`a version of ${path} is missing`);
}

/** What `holdfast recover` calls the place. */
export function nameOf(place: Place): string {
  return place.kind === 'branch' ? place.name : place.kind === 'artifact' ? `artifact-${place.id}` : place.file;
}

export function isSpent({ parcels, isPart }: Rescue, receipts: Receipts): boolean {
  return !isPart && parcels.every(({ id }) => receipts.isSettled(id));
}

/** Artifacts with nothing left in them and no receipt to say so, which every run would otherwise download. */
export function artifactsSpentBy(rescues: Rescue[], receipts: Receipts): string[] {
  const spent = rescues.filter((rescue) => isSpent(rescue, receipts)).flatMap(artifactsOf);
  return [...new Set(spent)].filter((artifact) => !receipts.isSettled(artifact));
}

function artifactsOf({ place, replaces }: Rescue): string[] {
  return place.kind === 'artifact' ? [nameOf(place), ...replaces] : replaces;
}
