import type { Rejection } from '../git/rejection.js';
import { log } from '../messages/log.js';
import { type Trouble, troubleOf } from '../messages/problem.js';
import { hasPushFailure, pushFailureRecord } from '../state/ledger.js';
import type { Origin } from '../state/stamp.js';
import { joinRecords } from '../state/store.js';
import { archive } from './archive.js';
import { distinct, type Parcel } from './parcel.js';
import { asRejection, type Pushed, pushToBranch } from './push.js';
import { describeConflicts } from './recover.js';
import { holdRefusedFiles, withholdRefusedFiles } from './refused-files.js';
import { isSpent, type Manifest, newManifest, type Place, type Rescue } from './rescue.js';
import { pushRescueBranch } from './rescue-branch.js';
import type { Site } from './site.js';
import { removeRescues } from './survey.js';
import type { Withheld } from './withhold.js';

/** Work on its way down. The ladder updates it as it goes, and it can be saved and taken up again at any checkpoint. */
export interface Descent {
  own: Parcel;
  carried: Rescue[];
  withheld: Withheld[];
}

export interface Hooks {
  checkpoint?: () => void;
  /** For a run that has not recovered yet: the rescues that a new one should carry and replace. */
  gather?: () => Promise<Rescue[]>;
}

export interface Landing {
  outcome: 'unchanged' | 'pushed' | 'rescued' | 'archived' | 'lost' | 'previewed';
  /** What reached the branch. */
  paths: string[];
  /** Where the work went instead. */
  place?: Place;
  /** The parcels that are there. */
  parcels: Parcel[];
  /** Earlier runs' parcels that landed with this one. */
  settled?: string[];
  /** Why each rung failed, from the top. */
  setbacks: Setback[];
  /** What will keep the next run from bringing it home, if that is known. */
  obstacle?: string;
}

export interface Setback extends Trouble {
  kind: string;
}

/** The branch; failing that, a rescue branch; failing that, an archive. */
export async function descend(site: Site, descent: Descent, { checkpoint, gather }: Hooks = {}): Promise<Landing> {
  const { own } = descent;
  const settled: string[] = [];
  for (;;) {
    const pushed = await pushToBranch(site, { rescues: descent.carried, own }, checkpoint);
    if (pushed.rejection && shedRefusedFiles(site, descent, pushed.rejection)) continue;
    const { paths } = pushed;
    const setback = setbackOf(pushed, own);
    if (!pushed.rejection) {
      const spent = descent.carried.filter((rescue) => isSpent(rescue, pushed.plan.receipts));
      await removeRescues(
        site,
        spent.map(({ place }) => place),
      );
      settled.push(...spent.flatMap(({ parcels }) => parcels.map(({ id }) => id)));
      descent.carried = descent.carried.filter((rescue) => !spent.includes(rescue));
    }
    if (!setback)
      return { outcome: paths.length > 0 ? 'pushed' : 'unchanged', paths, settled, parcels: [], setbacks: [] };

    log.info(`${setback.what} Saving the result elsewhere.`);
    if (!own.copied && pushed.rejection && gather) descent.carried = await gather();
    recordPushFailure(site.origin, own, setback.kind);
    own.copied = true;
    checkpoint?.();
    const saved = await saveElsewhere(site, descent, setback);
    if (saved) return { ...saved, paths, settled };
  }
}

/** The top rung alone, for a pull request's branch: its author's next push starts the job again. */
export async function pushOnly(site: Site, descent: Descent, checkpoint: () => void): Promise<Landing> {
  const pushed = await pushToBranch(site, { rescues: [], own: descent.own, isAllOrNothing: true }, checkpoint);
  const { paths, rejection, plan } = pushed;
  const isOvertaken = rejection ? rejection.kind === 'gone' : plan.obstacles.size > 0;
  if (isOvertaken)
    log.notice(
      `Nothing is pushed, since ${site.branch.name} has ${rejection ? 'gone' : 'changed in the same places meanwhile'}.`,
    );
  else if (rejection) return { outcome: 'lost', paths, parcels: [], setbacks: [rejection] };
  return { outcome: paths.length > 0 ? 'pushed' : 'unchanged', paths, parcels: [], setbacks: [] };
}

/** The last rung alone, which merges nothing. Earlier rescues stay where they are. */
export async function archiveOnly(site: Site, { own }: Descent, cause: Setback): Promise<Landing> {
  recordPushFailure(site.origin, own, cause.kind);
  own.copied = true;
  return { ...(await archiveRescue(site, newManifest(site, [own], []), [cause], [])), paths: [] };
}

/** Undefined if the remote turned out to object to particular files, without which the top rung is worth another try. */
async function saveElsewhere(
  site: Site,
  descent: Descent,
  cause: Setback,
): Promise<Omit<Landing, 'paths'> | undefined> {
  const { own } = descent;
  const rescues = descent.carried.filter(({ parcels }) => !parcels.some(({ recovered }) => recovered?.refused));
  const parcels = distinct([...rescues.flatMap((rescue) => rescue.parcels), own]);
  const manifest = newManifest(site, parcels, rescues);
  const replaced = rescues.map(({ place }) => place);

  const branch = await pushRescueBranch(site, { rescues, own }, manifest).catch(asRejection);
  if (branch.kind === 'branch') {
    await removeRescues(site, replaced);
    return { outcome: 'rescued', place: branch, parcels, setbacks: [cause] };
  }
  if (shedRefusedFiles(site, descent, branch)) return undefined;

  return archiveRescue(site, manifest, branch.kind === cause.kind ? [cause] : [cause, branch], replaced);
}

async function archiveRescue(
  site: Site,
  manifest: Manifest,
  setbacks: Setback[],
  replaced: Place[],
): Promise<Omit<Landing, 'paths'>> {
  const { parcels } = manifest;
  // The remote saw a secret and did not say where. Anyone who can read the repository can download an artifact.
  const mayHoldSecret = setbacks.some(({ kind }) => kind === 'secret');
  try {
    const { place, uploadError } = await archive(site, manifest, mayHoldSecret);
    await removeRescues(
      site,
      replaced.filter(({ kind }) => kind === 'local'),
    );
    if (uploadError) {
      const remedy = 'Free some artifact storage if it is full.';
      setbacks.push({ kind: 'artifact', what: `The artifact was refused (${uploadError}).`, remedy });
    }
    const isLost = uploadError || (mayHoldSecret && site.context.inActions);
    return { outcome: isLost ? 'lost' : 'archived', place, parcels, setbacks };
  } catch (error) {
    return {
      outcome: 'lost',
      parcels: parcels.slice(-1),
      setbacks: [...setbacks, { kind: 'archive', ...troubleOf(error) }],
    };
  }
}

function shedRefusedFiles({ origin }: Site, descent: Descent, rejection: Rejection): boolean {
  const { own } = descent;
  const withheld = withholdRefusedFiles(own, rejection);
  if (withheld?.length && descent.withheld.length === 0) recordPushFailure(origin, own, rejection.kind);
  descent.withheld.push(...(withheld ?? []));
  return holdRefusedFiles(descent.carried, rejection) || withheld !== undefined;
}

/** The row travels with the work. A run has one, however often it is refused. */
function recordPushFailure(origin: Origin, own: Parcel, reason: string): void {
  if (!hasPushFailure(own.records, own.id))
    own.records = joinRecords(own.records, pushFailureRecord(origin, own.id, reason));
}

function setbackOf({ plan, rejection }: Pushed, own: Parcel): Setback | undefined {
  const conflicts = plan?.obstacles.get(own.id);
  if (rejection || !conflicts) return rejection;
  return {
    kind: 'conflict',
    what: `The result conflicts with the branch: ${describeConflicts(conflicts)}.`,
    remedy: `Choose a side with \`holdfast recover --apply ${own.id} --prefer rescue\` (or \`branch\`). List a file that the job always rewrites in \`generated\`.`,
  };
}
