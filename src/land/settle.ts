import type { Side } from '../merge/sides.js';
import { shellWord } from '../messages/phrases.js';
import { Misuse, Problem } from '../messages/problem.js';
import { Receipts } from '../state/receipts.js';
import { Store } from '../state/store.js';
import { isOurs } from './admission.js';
import { everyChange, pathsOf } from './parcel.js';
import { pushToBranch } from './push.js';
import { describeConflicts, listOutstanding, type Outstanding } from './recover.js';
import { artifactsSpentBy, isSpent, nameOf, type Rescue } from './rescue.js';
import { addingConflictMarkers } from './scan.js';
import type { Site } from './site.js';
import { lookForRescues, openRescues, removeRescues, type Survey } from './survey.js';
import { transact } from './transact.js';

const MARKED = 'it holds conflict markers';

export interface Listed extends Outstanding {
  paths: string[];
}

/** Everything that has not landed, with what was set aside and what no run would recover unasked. */
export async function listRescues(site: Site): Promise<Listed[]> {
  const survey = await surveyAll(site);
  const obstacles = new Map<string, string>();
  const paths = new Map<string, string[]>();
  for (const rescue of survey.rescues) {
    const foreign = isOurs(site, rescue) ? undefined : "it comes from another repository's or a pull request's run";
    const obstacle = rescue.setAside ? `set aside: ${rescue.setAside}` : foreign;
    for (const parcel of rescue.parcels) {
      paths.set(parcel.id, pathsOf(parcel));
      if (obstacle) obstacles.set(parcel.id, obstacle);
    }
  }
  const receipts = await Receipts.read(await Store.at(site.repo, site.branch.tip));
  return listOutstanding(survey, receipts, obstacles).map((item) => ({ ...item, paths: paths.get(item.id) ?? [] }));
}

/** Lands a rescue on a person's word, whatever would have held it back but conflict markers. Returns the paths that changed. */
export async function applyRescue(site: Site, id: string, prefer?: Side): Promise<string[]> {
  const survey = await surveyAll(site);
  const chosen = select(survey.rescues, id);
  if (chosen.length === 0) {
    throw new Misuse(
      `No readable rescue is called ${id}.`,
      'List them with `holdfast recover`; artifacts need GH_TOKEN.',
    );
  }
  for (const parcel of chosen.flatMap(({ parcels, setAside }) => (setAside ? parcels : []))) {
    const marked = await addingConflictMarkers(site.repo, everyChange([parcel]));
    parcel.recovered = { held: Object.fromEntries(marked.map(({ path }) => [path, MARKED])) };
  }
  const pushed = await pushToBranch(site, { rescues: chosen, prefer });
  if (pushed.rejection) throw new Problem(pushed.rejection.what, pushed.rejection.remedy);
  await removeSpent(site, survey, pushed.plan.receipts);
  const conflicts = [...pushed.plan.obstacles.values()].flat();
  if (conflicts.length === 0) return pushed.paths;
  throw new Problem(
    `${id} conflicts with the branch: ${describeConflicts(conflicts)}.`,
    conflicts.every(({ reason }) => reason === MARKED)
      ? `The rest has landed. Take what you need of that by hand, then run \`holdfast recover --discard ${shellWord(id)}\`.`
      : 'Add `--prefer rescue` or `--prefer branch`.',
  );
}

/** Writes the receipt that ends a rescue without applying it. False if it was nowhere to be found, as when it has expired. */
export async function discardRescue(site: Site, id: string): Promise<boolean> {
  const survey = await surveyAll(site);
  const parcels = select(survey.rescues, id).flatMap((rescue) => rescue.parcels);
  const unreadable = survey.unreadable.map(({ place }) => place).filter((place) => nameOf(place) === id);
  const isFound = parcels.length + unreadable.length > 0;
  if (!isFound && !/^(\w+-\d+-[0-9a-f]{10}(-aside(-\d+)?)?|artifact-\d+)$/.test(id)) {
    throw new Misuse(`No rescue is called ${id}.`, 'List them with `holdfast recover`.');
  }
  const receipts = await transact(site, async (store) => {
    const known = await Receipts.read(store);
    const ids = parcels.length > 0 ? parcels.map((parcel) => parcel.id) : [id];
    const discard = (rescue: string) => known.issue({ rescue, paths: [], settled: 'discarded' });
    const issued = ids.filter((rescue) => !known.isSettled(rescue)).map(discard);
    // Giving up on the files does not undo the failures and the side effects that went with them.
    const records = [
      ...parcels.map((parcel) => parcel.records),
      ...issued,
      ...artifactsSpentBy(survey.rescues, known).map(discard),
    ];
    return { result: known, records, message: `Discard rescue ${id}` };
  });
  await removeSpent(site, survey, receipts);
  await removeRescues(site, unreadable);
  return isFound;
}

async function surveyAll(site: Site): Promise<Survey> {
  await site.remote.persist(() => site.branch.refresh());
  return openRescues(site, await lookForRescues(site, ['rescue', 'aside']));
}

/** An id names one run's parcel; the name of a place means everything in it. */
function select(rescues: Rescue[], id: string): Rescue[] {
  return rescues.flatMap((rescue) => {
    const parcels = rescue.parcels.filter((parcel) => parcel.id === id || nameOf(rescue.place) === id);
    if (parcels.length === rescue.parcels.length) return rescue;
    return parcels.length > 0 ? { ...rescue, parcels, isPart: true } : [];
  });
}

function removeSpent(site: Site, { rescues }: Survey, receipts: Receipts): Promise<void> {
  return removeRescues(
    site,
    rescues.filter((rescue) => isSpent(rescue, receipts)).map(({ place }) => place),
  );
}
