import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  count,
  shellWord
} from "./chunk-BVUDVW3Z.js";

// src/health/checks/rescues.ts
var RESCUES = "rescues";
var MOST_NAMED = 10;
function rescuesFinding(outstanding, setbacks = []) {
  if (outstanding.length === 0)
    return { check: RESCUES, level: "ok", summary: "No result is waiting to land.", evidence: [] };
  const named = outstanding.toReversed().sort((one, other) => Number(!one.obstacle) - Number(!other.obstacle));
  const lines = named.slice(0, MOST_NAMED).map(({ id, job, where, obstacle }) => {
    const choice = job ? `\`holdfast recover --apply ${shellWord(id)} --prefer rescue\` or ` : "";
    const stuck = obstacle ? ` It will not land by itself: ${obstacle}. Run ${choice}\`holdfast recover --discard ${shellWord(id)}\`.` : "";
    const place = where === "nowhere" ? "was not saved" : `is in ${where}`;
    return `${job ? `Result ${id} of ${job}` : id} ${place}.${stuck}`;
  });
  const isArchived = outstanding.some(({ where }) => where.startsWith("artifact-"));
  const hurry = isArchived ? " To hurry it, dispatch a new run; do not re-run the old one, which would hide its artifact." : "";
  return {
    check: RESCUES,
    level: "alert",
    summary: `${count(outstanding.length, "result")} ${outstanding.length === 1 ? "has" : "have"} not reached the branch.`,
    evidence: [...setbacks.map(({ what, remedy }) => `${what} ${remedy}`), ...lines],
    remedy: `The next run that can push, and whose \`paths\` cover it, brings home whatever does not conflict.${hurry} \`holdfast recover\` lists them.`,
    awaiting: outstanding.flatMap(({ id, job }) => job ? id : [])
  };
}

export {
  RESCUES,
  rescuesFinding
};
