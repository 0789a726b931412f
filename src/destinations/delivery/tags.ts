import { type ChangeSet, changedPaths } from '../../changes/commits/change-set.js';
import { isAncestor, resolveCommit } from '../../git/commits.js';
import type { RefUpdate } from '../../git/publisher.js';
import type { Rejection } from '../../git/rejection.js';
import { mirrorOf } from '../../git/remote.js';
import { decisionPolicy } from '../../git/retry-policies.js';
import { writeTag } from '../../git/tags.js';
import { updateRef } from '../../git/update-ref.js';
import type { OwedTag } from '../../records/ledger.js';
import { RECEIPTS_FOLDER } from '../../records/receipts.js';
import { log, Problem, shellWord } from '../../system/messages/index.js';
import type { Target } from '../destination.js';
import type { Tagged } from './delivery.js';

export function tagName(tag: string): string {
  return tag.replace(/^\+/, '');
}

const MADE_BY = 'Holdfast-run';

export function joinTagged(...all: (Tagged | undefined)[]): Tagged {
  return {
    errors: all.flatMap((tagged) => tagged?.errors ?? []),
    owed: all.flatMap((tagged) => tagged?.owed ?? []),
    earlierCommit: all.findLast((tagged) => tagged?.earlierCommit)?.earlierCommit,
  };
}

/** Tags change sets that have landed whole. It is safe to repeat, and a refused tag does not affect the others. */
export async function pushTags(target: Target, landed: ChangeSet[]): Promise<Tagged> {
  const results: Tagged[] = [];
  for (const changeSet of landed) {
    const { id, job, tags = [] } = changeSet;
    const tagger = { job, run: id.split('-')[0] as string, hasChanges: changedPaths(changeSet).length > 0 };
    for (const tag of tags) results.push(await pushTag(target, tag, tagger, () => landedIn(target, changeSet)));
  }
  return joinTagged(...results);
}

/** Retries a tag that an earlier run could not push, unless the tag's commit is no longer on the branch. */
export function pushOwedTag(target: Target, { tag, commit, job }: OwedTag): Promise<Tagged> {
  const findCommit = async () => {
    if (await target.destination.contains(commit, commit)) return commit;
    log.warn(`The tag ${tagName(tag)} is given up: its commit is no longer on ${target.destination.branch.name}.`);
    return undefined;
  };
  return pushTag(target, tag, { job, run: target.identity.run, isLate: true }, findCommit);
}

interface Tagger {
  job: string;
  run: string;
  hasChanges?: boolean;
  /** True for a retry of a refused tag. A person may have created the tag since, on a commit of their choice. */
  isLate?: boolean;
}

async function pushTag(
  target: Target,
  tag: string,
  tagger: Tagger,
  findCommit: () => Promise<string | undefined>,
): Promise<Tagged> {
  let commit: string | undefined;
  const updated = await updateRef<string | undefined>({
    publisher: target.publisher,
    policy: decisionPolicy(target.remote),
    async build() {
      commit ??= await findCommit();
      return commit ? updateFor(target, tag, commit, tagger) : { value: undefined };
    },
  });
  const name = tagName(tag);
  if (updated.status === 'landed') {
    if (updated.commit) log.info(`Tagged ${commit?.slice(0, 12)} as ${name}.`);
    return { errors: [], owed: [], earlierCommit: updated.value };
  }
  const { rejection } = updated;
  const isOwed = !(updated.error instanceof TagTaken);
  const error = {
    what: `The work has landed, without the tag ${name}. ${rejection.what}`,
    remedy: isOwed ? remedyFor(rejection, name, commit) : rejection.remedy,
  };
  return { errors: [error], owed: isOwed && commit ? [{ tag, commit, job: tagger.job }] : [] };
}

class TagTaken extends Problem {}

/** Looks on the branch, since signing changes a SHA and a reply may be lost. Undefined if no commit has the work. */
async function landedIn({ destination }: Target, { id, unanswered, copied }: ChangeSet): Promise<string | undefined> {
  const { branch } = destination;
  for (const { commit, parent } of unanswered) if (await branch.contains(commit, parent)) return commit;
  if (!branch.exists) {
    log.notice(`Nothing is tagged, since ${branch.name} does not exist yet.`);
    return undefined;
  }
  if (!copied) return branch.tip;
  const receipt = `-G"rescue":"${id}".*"settled":"landed"`;
  return (await branch.findCommit(['--first-parent', '--no-patch', receipt, '--', RECEIPTS_FOLDER]))?.sha;
}

/** `value` is set if the tag stays on an earlier commit, and is that commit. */
async function updateFor(
  target: Target,
  tag: string,
  commit: string,
  tagger: Tagger,
): Promise<{ value: string | undefined; update?: RefUpdate }> {
  const { repo, remote, destination } = target;
  const name = tagName(tag);
  const ref = `refs/tags/${name}`;
  const found = await remote.refs([ref, `${ref}^{}`]);
  const lease = found.get(ref);
  const tagged = found.get(`${ref}^{}`) ?? lease;
  if (tagged === commit || (tagged && name === tag && tagger.isLate)) return { value: undefined };
  if (tagged && name === tag) {
    if (!(await isOwnTag(target, ref, tagger)))
      throw new TagTaken(
        `That tag is on ${tagged.slice(0, 12)} already.`,
        `Give \`tag\` a new name, or write \`+${name}\` to move it.`,
      );
    log[tagger.hasChanges ? 'warn' : 'notice'](
      `${tagger.job} has made ${name} before, and it stays on ${tagged.slice(0, 12)}.`,
    );
    return { value: tagged };
  }
  if (tagged && !(await resolveCommit(repo, tagged))) await destination.refresh();
  // A later run has already moved the tag to a newer commit.
  if (tagged && (await isAncestor(repo, commit, tagged)) && (await isAncestor(repo, tagged, destination.branch.tip)))
    return { value: undefined };
  const message = `${name}\n\n${MADE_BY}: ${tagger.job} ${tagger.run}`;
  return { value: undefined, update: { ref, commit: await writeTag(repo, name, commit, message), lease } };
}

/** True if the tag comes from an earlier attempt of this run, or from this job when the run changed nothing. */
async function isOwnTag({ repo, remote }: Target, ref: string, { job, run, hasChanges }: Tagger): Promise<boolean> {
  await remote.fetch([ref], repo.isShallow ? ['--depth=1'] : []);
  const message = await repo.text(['for-each-ref', '--format=%(contents)', mirrorOf(ref)]);
  const [, byJob, inRun] = new RegExp(`^${MADE_BY}: (\\S+) (\\S+)$`, 'm').exec(message) ?? [];
  return byJob === job && (!hasChanges || (inRun === run && run !== 'local'));
}

function remedyFor({ kind, remedy }: Rejection, name: string, commit = 'COMMIT'): string {
  const cure =
    kind === 'protected'
      ? 'A tag ruleset covers the tag. Set `app-client-id` to push as an App that may bypass the ruleset.'
      : remedy;
  return `${cure} Each later run tries the tag again, until it exists or \`tag\` is removed. To make it yourself, run \`git tag -af -m ${shellWord(name)} ${shellWord(name)} ${commit}\`, and push it.`;
}
