import type { ChangeSet } from '../commits/change-set.js';
import { isAncestor, resolveCommit } from '../git/commits.js';
import type { Rejection } from '../git/rejection.js';
import { writeTag } from '../git/tags.js';
import { type ErrorDetails, log, Problem, shellWord } from '../messages/index.js';
import { decisionPolicy } from '../publish/policies.js';
import type { RefUpdate } from '../publish/publisher.js';
import { updateRef } from '../publish/update-ref.js';
import { RECEIPTS_FOLDER } from '../state/receipts.js';
import type { Target } from '../target/target.js';

export function tagName(tag: string): string {
  return tag.replace(/^\+/, '');
}

/** Tags change sets that have landed whole. It is safe to repeat, and a tag that fails costs nothing else. */
export async function pushTags(target: Target, landed: ChangeSet[]): Promise<ErrorDetails[]> {
  const errors: ErrorDetails[] = [];
  for (const changeSet of landed) {
    for (const tag of changeSet.tags ?? []) {
      const error = await pushTag(target, changeSet, tag);
      if (error) errors.push(error);
    }
  }
  return errors;
}

async function pushTag(target: Target, changeSet: ChangeSet, tag: string): Promise<ErrorDetails | undefined> {
  let commit: string | undefined;
  const updated = await updateRef({
    publisher: target.publisher,
    policy: decisionPolicy(target.remote),
    async build() {
      commit ??= await landedIn(target, changeSet);
      return { value: undefined, update: commit ? await updateFor(target, tag, commit) : undefined };
    },
  });
  const name = tagName(tag);
  if (updated.status === 'landed')
    return void (updated.commit && log.info(`Tagged ${commit?.slice(0, 12)} as ${name}.`));
  return {
    what: `The work has landed, without the tag ${name}. ${updated.rejection.what}`,
    remedy: remedyFor(updated.rejection, name, commit),
  };
}

/** Found on the branch, since signing changes a SHA and a reply may be lost. Undefined for one that was discarded. */
async function landedIn({ branch }: Target, { id, unanswered, copied }: ChangeSet): Promise<string | undefined> {
  for (const { commit, parent } of unanswered) if (await branch.contains(commit, parent)) return commit;
  if (!copied) return branch.tip;
  const receipt = `-G"rescue":"${id}".*"settled":"landed"`;
  return (await branch.findCommit(['--first-parent', '--no-patch', receipt, '--', RECEIPTS_FOLDER]))?.sha;
}

async function updateFor(
  { repo, remote, branch }: Target,
  tag: string,
  commit: string,
): Promise<RefUpdate | undefined> {
  const name = tagName(tag);
  const ref = `refs/tags/${name}`;
  const found = await remote.refs([ref, `${ref}^{}`]);
  const lease = found.get(ref);
  const tagged = found.get(`${ref}^{}`) ?? lease;
  if (tagged === commit) return undefined;
  if (tagged && name === tag)
    throw new Problem(
      `It is on ${tagged.slice(0, 12)} already.`,
      `Give \`tag\` a new name, or write \`+${name}\` to move it.`,
    );
  if (tagged && !(await resolveCommit(repo, tagged))) await branch.refresh();
  // A later run has moved it on.
  if (tagged && (await isAncestor(repo, commit, tagged)) && (await isAncestor(repo, tagged, branch.tip)))
    return undefined;
  return { ref, commit: await writeTag(repo, name, commit), lease };
}

function remedyFor({ kind, remedy }: Rejection, name: string, commit = 'COMMIT'): string {
  if (kind === 'local') return remedy;
  const cure =
    kind === 'protected'
      ? 'A tag ruleset covers it: push as an App that may bypass that, with `app-client-id`.'
      : remedy;
  return `${cure} No later run makes this tag: run \`git tag -af -m ${shellWord(name)} ${shellWord(name)} ${commit}\`, and push it.`;
}
