import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  loadConfig,
  readWorkflowSources
} from "./chunk-XKZTVAUU.js";
import {
  openCurrentSite
} from "./chunk-JRNYFESU.js";
import {
  findRoot
} from "./chunk-D2WFXRWV.js";
import {
  joinSession
} from "./chunk-JQAUNY3S.js";
import {
  isSameRepository,
  readContext,
  repositoryInEvent,
  repositoryOf
} from "./chunk-PUE6DWKG.js";
import {
  shellWord
} from "./chunk-BVUDVW3Z.js";
import {
  Problem
} from "./chunk-2EXSOF4V.js";

// src/effects/guard.ts
function loadCurrentConfig() {
  return loadConfig(joinSession()?.root, findRoot("."));
}
async function openVenue(branch) {
  return { config: await loadCurrentConfig(), site: await openCurrentSite(branch) };
}
async function openGuardedVenue(subject, branch) {
  if (readContext().dryRun) return openVenue(branch);
  const config = await loadCurrentConfig();
  refuseOutsideCi(config, subject);
  const site = await openCurrentSite(branch);
  if (!(branch ?? joinSession()?.branch)) await refuseOffDefaultBranch(site);
  return { site, config };
}
async function guard(branch) {
  if (readContext().dryRun) throw new Problem("This is a dry run.", "Side effects are skipped.");
  await openGuardedVenue("guard", branch);
}
function refuseOutsideCi({ writer, root }, subject) {
  if (writer === "anywhere" || readContext().inActions) return;
  const dispatchable = readWorkflowSources(root).filter(({ text }) => text.includes("workflow_dispatch"));
  const wordsOf = (text) => ` ${text.match(/[\w-]+/g)?.join(" ")} `;
  const mentioning = (words) => dispatchable.filter(({ file, text }) => wordsOf(`${file} ${text}`).includes(wordsOf(words)));
  const likely = [mentioning(subject), mentioning("holdfast"), dispatchable].find((found) => found.length > 0);
  const lines = (likely ?? [{ file: "WORKFLOW.yml" }]).map(({ file }) => `
  gh workflow run ${shellWord(file)}`);
  throw new Problem(
    "Refused outside GitHub Actions: a second writer is how things get done twice.",
    `Dispatch the workflow instead:${lines.join("")}`
  );
}
async function refuseOffDefaultBranch({ repo, remote, branch, context }) {
  const isWorkflowsOwn = isSameRepository(context.repository, repositoryOf(repo.originUrl));
  const expected = isWorkflowsOwn && repositoryInEvent().default_branch || await remote.persist(() => remote.defaultBranch());
  if (expected === void 0 || expected === branch.name) return;
  throw new Problem(
    `Refused on ${branch.name}: what has been sent is recorded on ${expected}, and this branch would keep a record of its own.`,
    `Dispatch the workflow on ${expected}, or name the branch that holds the record in \`branch\`.`
  );
}

export {
  loadCurrentConfig,
  openVenue,
  openGuardedVenue,
  guard,
  refuseOutsideCi
};
