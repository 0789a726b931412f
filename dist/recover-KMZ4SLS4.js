import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  printData
} from "./chunk-Z3CWITNI.js";
import {
  addingConflictMarkers
} from "./chunk-J2RAWRLH.js";
import "./chunk-NVQZBFYU.js";
import {
  transact
} from "./chunk-QRJLJ7PQ.js";
import {
  Receipts,
  describeConflicts,
  isOurs,
  listOutstanding,
  lookForRescues,
  openRescues,
  pushToBranch,
  removeRescues
} from "./chunk-4XDESN54.js";
import "./chunk-MMVYNWBP.js";
import {
  openCurrentSite
} from "./chunk-JRNYFESU.js";
import "./chunk-TF5ZNOSK.js";
import "./chunk-D2WFXRWV.js";
import "./chunk-JNETRJAP.js";
import "./chunk-2V2UBWMB.js";
import {
  artifactsSpentBy,
  everyChange,
  isSpent,
  nameOf,
  pathsOf
} from "./chunk-VCEPZEOO.js";
import "./chunk-ML2XAY73.js";
import "./chunk-DT2C2BTC.js";
import "./chunk-IVDD35WW.js";
import {
  Store
} from "./chunk-NYN3LSRJ.js";
import "./chunk-ABHUSU3S.js";
import "./chunk-Z6LXQ7Q2.js";
import "./chunk-D4DJUROJ.js";
import "./chunk-JQAUNY3S.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import "./chunk-OKERUC4M.js";
import "./chunk-PUE6DWKG.js";
import {
  count,
  listed,
  shellWord
} from "./chunk-BVUDVW3Z.js";
import "./chunk-4LET6YIY.js";
import "./chunk-VSMCAPQU.js";
import "./chunk-YWDLKNTF.js";
import "./chunk-ETM7ZDOM.js";
import {
  Misuse,
  Problem
} from "./chunk-2EXSOF4V.js";
import "./chunk-WBAYXHSY.js";

// src/land/settle.ts
var MARKED = "it holds conflict markers";
async function listRescues(site) {
  const survey = await surveyAll(site);
  const obstacles = /* @__PURE__ */ new Map();
  const paths = /* @__PURE__ */ new Map();
  for (const rescue of survey.rescues) {
    const foreign = isOurs(site, rescue) ? void 0 : "it comes from another repository's or a pull request's run";
    const obstacle = rescue.setAside ? `set aside: ${rescue.setAside}` : foreign;
    for (const parcel of rescue.parcels) {
      paths.set(parcel.id, pathsOf(parcel));
      if (obstacle) obstacles.set(parcel.id, obstacle);
    }
  }
  const receipts = await Receipts.read(await Store.at(site.repo, site.branch.tip));
  return listOutstanding(survey, receipts, obstacles).map((item) => ({ ...item, paths: paths.get(item.id) ?? [] }));
}
async function applyRescue(site, id, prefer) {
  const survey = await surveyAll(site);
  const chosen = select(survey.rescues, id);
  if (chosen.length === 0) {
    throw new Misuse(
      `No readable rescue is called ${id}.`,
      "List them with `holdfast recover`; artifacts need GH_TOKEN."
    );
  }
  for (const parcel of chosen.flatMap(({ parcels, setAside }) => setAside ? parcels : [])) {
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
    conflicts.every(({ reason }) => reason === MARKED) ? `The rest has landed. Take what you need of that by hand, then run \`holdfast recover --discard ${shellWord(id)}\`.` : "Add `--prefer rescue` or `--prefer branch`."
  );
}
async function discardRescue(site, id) {
  const survey = await surveyAll(site);
  const parcels = select(survey.rescues, id).flatMap((rescue) => rescue.parcels);
  const unreadable = survey.unreadable.map(({ place }) => place).filter((place) => nameOf(place) === id);
  const isFound = parcels.length + unreadable.length > 0;
  if (!isFound && !/^(\w+-\d+-[0-9a-f]{10}(-aside(-\d+)?)?|artifact-\d+)$/.test(id)) {
    throw new Misuse(`No rescue is called ${id}.`, "List them with `holdfast recover`.");
  }
  const receipts = await transact(site, async (store) => {
    const known = await Receipts.read(store);
    const ids = parcels.length > 0 ? parcels.map((parcel) => parcel.id) : [id];
    const discard = (rescue) => known.issue({ rescue, paths: [], settled: "discarded" });
    const issued = ids.filter((rescue) => !known.isSettled(rescue)).map(discard);
    const records = [
      ...parcels.map((parcel) => parcel.records),
      ...issued,
      ...artifactsSpentBy(survey.rescues, known).map(discard)
    ];
    return { result: known, records, message: `Discard rescue ${id}` };
  });
  await removeSpent(site, survey, receipts);
  await removeRescues(site, unreadable);
  return isFound;
}
async function surveyAll(site) {
  await site.remote.persist(() => site.branch.refresh());
  return openRescues(site, await lookForRescues(site, ["rescue", "aside"]));
}
function select(rescues, id) {
  return rescues.flatMap((rescue) => {
    const parcels = rescue.parcels.filter((parcel) => parcel.id === id || nameOf(rescue.place) === id);
    if (parcels.length === rescue.parcels.length) return rescue;
    return parcels.length > 0 ? { ...rescue, parcels, isPart: true } : [];
  });
}
function removeSpent(site, { rescues }, receipts) {
  return removeRescues(
    site,
    rescues.filter((rescue) => isSpent(rescue, receipts)).map(({ place }) => place)
  );
}

// src/cli/commands/recover.ts
async function recover(options) {
  const { apply, discard, prefer } = options;
  if (prefer && !apply) throw new Misuse("--prefer has nothing to decide.", "Add --apply ID.");
  const site = { ...await openCurrentSite(options.branch), rescuedFrom: options.from };
  if (site.context.dryRun && (apply || discard)) return log.info("Dry run: nothing is applied or discarded.");
  if (!site.api) log.warn("Artifacts were not looked at. Set GH_TOKEN to include them.");
  if (apply) {
    const paths = await applyRescue(site, apply, prefer && (prefer === "rescue" ? "theirs" : "ours"));
    printData(
      options,
      { applied: apply, paths },
      () => `Applied ${apply} to ${site.branch.name}: ${count(paths.length, "file")} changed.`
    );
  } else if (discard) {
    if (!await discardRescue(site, discard))
      log.warn(`${discard} was not found. It is recorded as discarded all the same.`);
    printData(options, { discarded: discard }, () => `Discarded ${discard}.`);
  } else {
    const rescues = await listRescues(site);
    printData(
      options,
      rescues,
      () => rescues.map(describe).join("\n") || `Nothing is waiting to land on ${site.branch.name}.`
    );
  }
}
function describe({ id, job, createdAt, where, paths, obstacle }) {
  const details = [`in ${where}`, paths.length > 0 && `changes ${listed(paths)}`, obstacle];
  return [[id, job, createdAt].filter(Boolean).join("  "), ...details.filter(Boolean)].join("\n    ");
}
export {
  recover
};
