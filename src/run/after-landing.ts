import { keepsLedger, pushRecords } from '../delivery/records.js';
import { tagName } from '../delivery/tags.js';
import { localTags } from '../git/tags.js';
import { detailsOf, type ErrorDetails, listed, log } from '../messages/index.js';
import { pushFailureRecord } from '../state/ledger.js';
import type { RunCheckpoint } from './checkpoint.js';
import { capturedBy, type Run } from './step.js';

/** What went wrong once the work was safe: with a tag, or with the pull request. */
export function lateErrors({ recovery, delivery, proposal }: RunCheckpoint): ErrorDetails[] {
  return [recovery?.tagErrors ?? [], delivery?.tagErrors ?? [], proposal?.error ?? []].flat();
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
  const row = pushFailureRecord(target.identity, checkpoint.id, checkpoint.proposal?.error ? 'pull-request' : 'tag');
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
