import { isPassing, isUnanswered, type Rejection } from '../git/rejection.js';
import type { Edits } from '../git/trees.js';
import { Problem } from '../messages/problem.js';
import { tellRun } from '../state/session.js';
import { joinRecords, type Records, Store } from '../state/store.js';
import { Draft } from './draft.js';
import { asRejection } from './push.js';
import type { Site } from './site.js';

/** Each lost race is another writer's success, so there is progress, and waiting for a turn is worth more tries. */
const MOST_LOST_RACES = 12;

/** A decision that could not be pushed. */
export class Undecided extends Problem {
  constructor(
    { what, remedy }: Rejection,
    readonly mayHaveLanded: boolean,
  ) {
    super(what, remedy);
  }
}

export interface Decision<T> {
  result: T;
  message?: string;
  records?: Records[];
  edits?: Edits;
}

/**
 * Decides from the branch's tip and pushes the decision. The push is the lock: a decision is never rebased or rescued,
 * but made again from the new tip. HEAD, the index and the job's files are not touched.
 * After an unanswered push `decide` may find its own record there, and must recognise it.
 */
export async function transact<T>(site: Site, decide: (store: Store) => Promise<Decision<T>>): Promise<T> {
  const { repo, branch, remote } = site;
  const failures = { race: 0, other: 0 };
  let mayHaveLanded = false;
  for (let rejection: Rejection | undefined; ; ) {
    const startedAt = Date.now();
    rejection = rejection && (await branch.refresh().then(() => undefined, asRejection));
    if (!rejection) {
      const store = await Store.at(repo, branch.tip);
      const { result, message = '', records = [], edits } = await decide(store);
      const draft = new Draft(repo, branch.tip, store.files);
      if (edits) draft.apply(edits);
      await draft.append(joinRecords(...records));
      await draft.commit({ message });
      if (draft.head === branch.tip) return result;
      tellRun({ push: { branch: branch.name } });
      rejection = site.context.dryRun ? undefined : await branch.push(draft.head);
      if (!rejection) {
        tellRun({ push: { branch: branch.name, commit: draft.head } });
        return result;
      }
      mayHaveLanded ||= isUnanswered(rejection);
    }
    const isSpent = rejection.kind === 'race' ? ++failures.race > MOST_LOST_RACES : ++failures.other > remote.retries;
    if (isSpent || !isPassing(rejection)) throw new Undecided(rejection, mayHaveLanded);
    const retry = failures.race + failures.other;
    if (retry > 1 || rejection.kind !== 'race') await remote.backOff(Math.min(retry, 3) / 2, Date.now() - startedAt);
  }
}
