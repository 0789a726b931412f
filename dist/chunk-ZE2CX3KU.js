import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  archive,
  asRejection,
  describeConflicts,
  holdRefusedFiles,
  pushRescueBranch,
  pushToBranch,
  removeRescues,
  withholdRefusedFiles
} from "./chunk-4XDESN54.js";
import {
  distinct,
  isSpent,
  newManifest
} from "./chunk-VCEPZEOO.js";
import {
  hasPushFailure,
  pushFailureRecord
} from "./chunk-DHGCQGKZ.js";
import {
  joinRecords
} from "./chunk-NYN3LSRJ.js";
import {
  log
} from "./chunk-LAN32BFL.js";
import {
  troubleOf
} from "./chunk-2EXSOF4V.js";

// src/land/ladder.ts
async function descend(site, descent, { checkpoint, gather } = {}) {
  const { own } = descent;
  const settled = [];
  for (; ; ) {
    const pushed = await pushToBranch(site, { rescues: descent.carried, own }, checkpoint);
    if (pushed.rejection && shedRefusedFiles(site, descent, pushed.rejection)) continue;
    const { paths } = pushed;
    const setback = setbackOf(pushed, own);
    if (!pushed.rejection) {
      const spent = descent.carried.filter((rescue) => isSpent(rescue, pushed.plan.receipts));
      await removeRescues(
        site,
        spent.map(({ place }) => place)
      );
      settled.push(...spent.flatMap(({ parcels }) => parcels.map(({ id }) => id)));
      descent.carried = descent.carried.filter((rescue) => !spent.includes(rescue));
    }
    if (!setback)
      return { outcome: paths.length > 0 ? "pushed" : "unchanged", paths, settled, parcels: [], setbacks: [] };
    log.info(`${setback.what} Saving the result elsewhere.`);
    if (!own.copied && pushed.rejection && gather) descent.carried = await gather();
    recordPushFailure(site.origin, own, setback.kind);
    own.copied = true;
    checkpoint?.();
    const saved = await saveElsewhere(site, descent, setback);
    if (saved) return { ...saved, paths, settled };
  }
}
async function pushOnly(site, descent, checkpoint) {
  const pushed = await pushToBranch(site, { rescues: [], own: descent.own, isAllOrNothing: true }, checkpoint);
  const { paths, rejection, plan } = pushed;
  const isOvertaken = rejection ? rejection.kind === "gone" : plan.obstacles.size > 0;
  if (isOvertaken)
    log.notice(
      `Nothing is pushed, since ${site.branch.name} has ${rejection ? "gone" : "changed in the same places meanwhile"}.`
    );
  else if (rejection) return { outcome: "lost", paths, parcels: [], setbacks: [rejection] };
  return { outcome: paths.length > 0 ? "pushed" : "unchanged", paths, parcels: [], setbacks: [] };
}
async function archiveOnly(site, { own }, cause) {
  recordPushFailure(site.origin, own, cause.kind);
  own.copied = true;
  return { ...await archiveRescue(site, newManifest(site, [own], []), [cause], []), paths: [] };
}
async function saveElsewhere(site, descent, cause) {
  const { own } = descent;
  const rescues = descent.carried.filter(({ parcels: parcels2 }) => !parcels2.some(({ recovered }) => recovered?.refused));
  const parcels = distinct([...rescues.flatMap((rescue) => rescue.parcels), own]);
  const manifest = newManifest(site, parcels, rescues);
  const replaced = rescues.map(({ place }) => place);
  const branch = await pushRescueBranch(site, { rescues, own }, manifest).catch(asRejection);
  if (branch.kind === "branch") {
    await removeRescues(site, replaced);
    return { outcome: "rescued", place: branch, parcels, setbacks: [cause] };
  }
  if (shedRefusedFiles(site, descent, branch)) return void 0;
  return archiveRescue(site, manifest, branch.kind === cause.kind ? [cause] : [cause, branch], replaced);
}
async function archiveRescue(site, manifest, setbacks, replaced) {
  const { parcels } = manifest;
  const mayHoldSecret = setbacks.some(({ kind }) => kind === "secret");
  try {
    const { place, uploadError } = await archive(site, manifest, mayHoldSecret);
    await removeRescues(
      site,
      replaced.filter(({ kind }) => kind === "local")
    );
    if (uploadError) {
      const remedy = "Free some artifact storage if it is full.";
      setbacks.push({ kind: "artifact", what: `The artifact was refused (${uploadError}).`, remedy });
    }
    const isLost = uploadError || mayHoldSecret && site.context.inActions;
    return { outcome: isLost ? "lost" : "archived", place, parcels, setbacks };
  } catch (error) {
    return {
      outcome: "lost",
      parcels: parcels.slice(-1),
      setbacks: [...setbacks, { kind: "archive", ...troubleOf(error) }]
    };
  }
}
function shedRefusedFiles({ origin }, descent, rejection) {
  const { own } = descent;
  const withheld = withholdRefusedFiles(own, rejection);
  if (withheld?.length && descent.withheld.length === 0) recordPushFailure(origin, own, rejection.kind);
  descent.withheld.push(...withheld ?? []);
  return holdRefusedFiles(descent.carried, rejection) || withheld !== void 0;
}
function recordPushFailure(origin, own, reason) {
  if (!hasPushFailure(own.records, own.id))
    own.records = joinRecords(own.records, pushFailureRecord(origin, own.id, reason));
}
function setbackOf({ plan, rejection }, own) {
  const conflicts = plan?.obstacles.get(own.id);
  if (rejection || !conflicts) return rejection;
  return {
    kind: "conflict",
    what: `The result conflicts with the branch: ${describeConflicts(conflicts)}.`,
    remedy: `Choose a side with \`holdfast recover --apply ${own.id} --prefer rescue\` (or \`branch\`). List a file that the job always rewrites in \`generated\`.`
  };
}

export {
  descend,
  pushOnly,
  archiveOnly
};
