import { isTagName } from '../config/inputs.js';
import { keepsLedger, pushRecords } from '../delivery/records.js';
import type { Tagged } from '../delivery/tags.js';
import { joinTagged, pushOwedTag, tagName } from '../delivery/tags.js';
import { localTags } from '../git/tags.js';
import { pushFailureRecord } from '../records/ledger.js';
import { detailsOf, type ErrorDetails, listed, log } from '../system/messages/index.js';
import type { RunCheckpoint } from './checkpoint.js';
import type { Progress } from './step.js';
import { capturedBy, type Run } from './step.js';

/** What went wrong once the work was safe: with a tag, or with the pull request. */
export function lateErrors(checkpoint: RunCheckpoint): ErrorDetails[] {
  return [taggedIn(checkpoint).errors, checkpoint.proposal?.error ?? []].flat();
}

function taggedIn({ owedTags, recovery, delivery }: RunCheckpoint): Tagged {
  return joinTagged(owedTags, recovery?.tagged, delivery?.tagged);
}

/** Tries again the tags that earlier runs could not push. A job gives its own up by having no `tag` any more. */
export async function pushOwedTags(run: Run): Promise<Progress | undefined> {
  const { inputs, target, checkpoint } = run;
  const { owedTags, delivery } = capturedBy(run);
  if (owedTags.length === 0 || checkpoint.owedTags || inputs['dry-run'] || delivery.failures.length > 0) return;
  const results: Tagged[] = [];
  for (const owed of owedTags) {
    const isGivenUp = owed.job === target.identity.job && inputs.tag.length === 0;
    if (isGivenUp || !isTagName(owed.tag) || delivery.own.tags?.includes(`+${tagName(owed.tag)}`)) continue;
    // Whoever can write the ledger must not move a tag that the workflow does not let move.
    results.push(
      await pushOwedTag(target, { ...owed, tag: inputs.tag.includes(owed.tag) ? owed.tag : tagName(owed.tag) }),
    );
  }
  return { owedTags: joinTagged(...results) };
}

/** The run's own ledger row has gone ahead, with the work. */
export async function recordLateErrors(run: Run): Promise<undefined> {
  const { target, checkpoint } = run;
  if (
    lateErrors(checkpoint).length === 0 ||
    capturedBy(run).delivery.failures.length > 0 ||
    !(await keepsLedger(target))
  )
    return;
  const reason = checkpoint.proposal?.error ? 'pull-request' : 'tag';
  const row = pushFailureRecord(target.identity, checkpoint.id, reason, taggedIn(checkpoint).owed);
  await pushRecords(target, [row]).catch((error) =>
    log.warn(`This failure is not in the ledger. ${detailsOf(error).what}`),
  );
}

export async function warnOfUnpushedTags({ inputs, target: { repo, remote }, checkpoint }: Run): Promise<undefined> {
  const { localTags: before, damage } = checkpoint;
  if (!before || damage) return;
  const asked = inputs.tag.map(tagName);
  const made = Object.entries(await localTags(repo)).filter(
    ([name, oid]) => before[name] !== oid && !asked.includes(name),
  );
  if (made.length === 0) return;
  // The job may have fetched them, or pushed them itself.
  const there = await remote.refs(['refs/tags/*']).catch(() => new Map());
  const unpushed = made.flatMap(([name, oid]) => (there.get(`refs/tags/${name}`) === oid ? [] : name));
  if (unpushed.length > 0)
    log.warn(`The job made tags that are not pushed: ${listed(unpushed)}. Name them in \`tag\`.`);
}
