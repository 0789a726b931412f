import * as z from 'zod';
import { type ChangeSet, everyChange, withoutRecordChanges } from '../../changes/commits/change-set.js';
import { isTagName } from '../../config/inputs.js';
import { isSafeRelativePath } from '../../config/relative-path.js';
import { originOf, repositoryId, timestamp } from '../../config/run-identity.js';
import { blobsIn, SYMLINK } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';

export const MAX_MANIFEST_BYTES = 64 * 2 ** 20;

/** Matches `.gitmodules` in every spelling that some file system treats as that name. */
const SUBMODULE_LIST = /(^|[/\\])(\.gitmodules|gitmod~\d|gi7eba~\d)[. ]*($|[:/\\])/i;

/** A manifest is untrusted input. The stored format calls change sets `parcels`, and their commits `steps`. */
const schema = z.lazy(() => {
  const commitTime = timestamp.refine(
    (text) => /^(19[7-9]|20\d)\d-\d\d-\d\dT/.test(text),
    'is not a date that git accepts',
  );
  const oid = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
  const entry = z.object({ mode: z.enum(['100644', '100755', '120000', '160000']), oid }).optional();
  const commit = z.object({
    message: z.string(),
    author: z.object({ name: z.string(), email: z.string(), date: timestamp }).partial().optional(),
    changes: z.array(
      z
        .object({ path: z.string().refine(isSafeRelativePath, 'leaves the working tree'), before: entry, after: entry })
        .refine(
          ({ path, after }) => after?.mode !== SYMLINK || !SUBMODULE_LIST.test(path),
          'git refuses a symlink named .gitmodules',
        ),
    ),
  });
  const recordFile = z.string().regex(/^\.holdfast\/(ledger|effects|coverage|times)\/.+\.jsonl$/);
  const recordLine = z.string().regex(/^\{[^\n]*\}$/);
  const changeSet = z.object({
    id: z.string().regex(/^[\w.-]{1,100}$/),
    job: z.string().max(200),
    createdAt: commitTime,
    steps: z.array(commit).min(1),
    records: z.record(recordFile.refine(isSafeRelativePath), z.array(recordLine)),
    generated: z.array(z.string()),
    unread: z.array(z.string()).optional(),
    tags: z.array(z.string().refine(isTagName, 'is not a valid tag name')).optional(),
    unanswered: z.array(z.object({ commit: oid, parent: oid })),
  });

  return z.object({
    v: z.literal(1, 'was written by a newer Holdfast'),
    repository: z.string(),
    repositoryId,
    branch: z.string(),
    /** The branch that the job had checked out. */
    source: z.string().optional(),
    event: z.string().optional(),
    /** For files that were set aside, the reason. */
    setAside: z.string().optional(),
    /** Artifacts whose change sets this rescue includes. They still exist, since the token may not delete them. */
    replaces: z.array(z.string().regex(/^artifact-\d+$/)),
    parcels: z.array(changeSet).min(1),
  });
});

export interface Manifest extends Readonly<Omit<z.output<typeof schema>, 'parcels'>> {
  readonly changeSets: readonly ChangeSet[];
  /** True if the manifest had changes under `.holdfast/`, which are left out of `changeSets`. */
  readonly hasRecordChanges?: boolean;
}

export function newManifest(
  { identity, context, source }: Checkout,
  branch: string,
  changeSets: ChangeSet[],
  replaces: string[] = [],
): Manifest {
  return { v: 1, ...originOf(identity), branch, source: source.name, event: context.event, replaces, changeSets };
}

export function printManifest(manifest: Manifest): string {
  const parcels = manifest.changeSets.map((one) => ({ ...one, steps: one.commits }));
  return `${JSON.stringify(schema.parse({ ...manifest, parcels }), null, 1)}\n`;
}

export function parseManifest(bytes: Buffer): Manifest {
  const result = schema.safeParse(JSON.parse(bytes.toString()));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new Error(`${issue?.path.join('.')} in its manifest: ${issue?.message}`);
  }
  const { parcels, ...manifest } = result.data;
  const changeSets = parcels.map(({ steps, ...rest }) => ({ ...rest, commits: steps.map(withoutRecordChanges) }));
  const hasRecordChanges = parcels.some(({ steps }) => steps.some((step) => withoutRecordChanges(step) !== step));
  const copies = changeSets.map((one) => ({ ...one, copied: true, recovered: { held: {} } }));
  return { ...manifest, changeSets: copies, ...(hasRecordChanges && { hasRecordChanges }) };
}

/** Maps the blob id of every file version in the manifest to the file's path. */
export function versionsOf({ changeSets }: Manifest): Map<string, string> {
  return new Map(everyChange(changeSets).flatMap((change) => blobsIn([change]).map((blob) => [blob, change.path])));
}
