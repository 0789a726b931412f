import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Draft,
  asRejection
} from "./chunk-FKF5IR3Y.js";
import {
  isPassing,
  isUnanswered
} from "./chunk-XPATT2G7.js";
import {
  Store,
  joinRecords
} from "./chunk-KP66IY32.js";
import {
  tellRun
} from "./chunk-7UAZ3ZLQ.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";

// src/land/transact.ts
var MOST_LOST_RACES = 12;
var Undecided = class extends Problem {
  constructor({ what, remedy }, mayHaveLanded) {
    super(what, remedy);
    this.mayHaveLanded = mayHaveLanded;
  }
  mayHaveLanded;
};
async function transact(site, decide) {
  const { repo, branch, remote } = site;
  const failures = { race: 0, other: 0 };
  let mayHaveLanded = false;
  for (let rejection; ; ) {
    const startedAt = Date.now();
    rejection = rejection && await branch.refresh().then(() => void 0, asRejection);
    if (!rejection) {
      const store = await Store.at(repo, branch.tip);
      const { result, message = "", records = [], edits } = await decide(store);
      if (site.context.dryRun) return result;
      const draft = new Draft(repo, branch.tip, store.files);
      if (edits) draft.apply(edits);
      await draft.append(joinRecords(...records));
      await draft.commit({ message });
      if (draft.head !== branch.tip) tellRun({ isPushing: true });
      rejection = draft.head === branch.tip ? void 0 : await branch.push(draft.head);
      if (!rejection) return result;
      mayHaveLanded ||= isUnanswered(rejection);
    }
    const isSpent = rejection.kind === "race" ? ++failures.race > MOST_LOST_RACES : ++failures.other > remote.retries;
    if (isSpent || !isPassing(rejection)) throw new Undecided(rejection, mayHaveLanded);
    const retry = failures.race + failures.other;
    if (retry > 1 || rejection.kind !== "race") await remote.backOff(Math.min(retry, 3) / 2, Date.now() - startedAt);
  }
}

export {
  Undecided,
  transact
};
