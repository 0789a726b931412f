import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  decodeFields,
  writeTree
} from "./chunk-ABHUSU3S.js";

// src/git/commits.ts
async function commitEdits(repo, parent, edits, description) {
  return commitTree(repo, await writeTree(repo, parent, edits), parent, description);
}
function commitTree(repo, tree, parent, { message, author = {} }) {
  const given = { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email, GIT_AUTHOR_DATE: author.date };
  const env = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  const options = [...parent ? ["-p", parent] : [], ...repo.isEnabled("commit.gpgsign") ? ["-S"] : []];
  return repo.text(["commit-tree", tree, ...options], { env, input: `${message.trimEnd()}
` });
}
async function listCommits(repo, selection) {
  const format = "--format=%H%n%P%n%an%n%ae%n%aI%n%B";
  const output = await repo.bytes(["log", "-z", "--no-show-signature", format, ...selection]);
  return decodeFields(output).map((record) => {
    const [sha = "", parents = "", name = "", email = "", date = "", ...message] = record.split("\n");
    return {
      sha,
      parents: parents.split(" ").filter(Boolean),
      author: { name, email, date },
      message: message.join("\n")
    };
  });
}
async function resolveCommit(repo, revision) {
  const { code, stdout } = await repo.attempt([
    "rev-parse",
    "-q",
    "--verify",
    "--end-of-options",
    `${revision}^{commit}`
  ]);
  return code === 0 ? stdout.toString().trim() : void 0;
}
async function isAncestor(repo, ancestor, descendant) {
  return ancestor === descendant || (await repo.attempt(["merge-base", "--is-ancestor", ancestor, descendant])).code === 0;
}
async function mergeBase(repo, one, other) {
  return (await repo.attempt(["merge-base", one, other])).stdout.toString().trim() || void 0;
}
async function commitBefore(repo, tip, time) {
  return await repo.text(["rev-list", "-1", "--first-parent", `--before=@${Math.floor(time / 1e3)} +0000`, tip]) || void 0;
}
async function commitTime(repo, commit) {
  return 1e3 * Number(await repo.text(["log", "-1", "--no-show-signature", "--format=%ct", commit]));
}

export {
  commitEdits,
  commitTree,
  listCommits,
  resolveCommit,
  isAncestor,
  mergeBase,
  commitBefore,
  commitTime
};
