import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Draft,
  asRejection
} from "./chunk-4XDESN54.js";
import {
  isPassing,
  isUnanswered
} from "./chunk-DT2C2BTC.js";
import {
  Store,
  joinRecords
} from "./chunk-NYN3LSRJ.js";
import {
  tellRun
} from "./chunk-JQAUNY3S.js";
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
      const draft = new Draft(repo, branch.tip, store.files);
      if (edits) draft.apply(edits);
      await draft.append(joinRecords(...records));
      await draft.commit({ message });
      if (draft.head === branch.tip) return result;
      tellRun({ push: { branch: branch.name } });
      rejection = site.context.dryRun ? void 0 : await branch.push(draft.head);
      if (!rejection) {
        tellRun({ push: { branch: branch.name, commit: draft.head } });
        return result;
      }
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
