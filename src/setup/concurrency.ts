import { holdfastCalls, isScheduled } from '../config/workflow.js';
import { runsOnly } from '../config/workflow-sources.js';
import { writesElsewhere } from './destinations.js';
import { type Diagnosis, errorAt, type KeyPath, warningIf } from './diagnosis.js';
import type { Writer } from './writers.js';

const DEFAULT_GROUP = 'holdfast';

/** Writers should wait for each other in one concurrency group, and the group should cancel none of them. */
export function* diagnoseGroups(writers: Writer[]): Generator<Diagnosis> {
  const calls = writers.filter((writer) => writer.kind !== 'other' && writer.keepsRecords && !onlyWatches(writer));
  const shared = commonest(calls.flatMap(groupsOf)) ?? DEFAULT_GROUP;
  for (const writer of writers) {
    yield* onlyWatches(writer) ? watcherInGroup(writer, shared) : writerOutsideGroup(writer, shared);
    yield* cancellations(writer);
  }
}

/** A watchdog, the status page or the admin form. These push only claims and records, which need no group. */
function onlyWatches({ job }: Writer): boolean {
  const calls = holdfastCalls(job);
  return calls.length > 0 && calls.every(({ run }) => runsOnly(run, ['check', 'status', 'admin', 'catch-up']));
}

function* watcherInGroup(writer: Writer, shared: string): Generator<Diagnosis> {
  const { kind, name } = writer;
  if (!groupsOf(writer).includes(shared)) return;
  const what = `Job ${name} waits in the group ${shared}, so it cannot notice or fix a run that is stuck in that group.`;
  const fix =
    kind === 'workflow' ? `Set \`group: holdfast-${name}\`.` : `Give it a group of its own, such as holdfast-${name}.`;
  yield writer.warning(what, fix);
}

function* writerOutsideGroup(writer: Writer, shared: string): Generator<Diagnosis> {
  const { kind, workflow, name } = writer;
  const groups = groupsOf(writer);
  const hasChosenGroup = kind !== 'other' && groups.length > 0;
  if (groups.includes(shared) || (hasChosenGroup && writesElsewhere(writer)) || !writer.keepsRecords) return;
  const what = `Job ${name} pushes from outside the group ${shared}, so it races the other writers.`;
  const concurrency = `concurrency: { group: ${shared}, cancel-in-progress: false, queue: max }`;
  const fix = kind === 'workflow' ? `Set \`group: ${shared}\`.` : `Give the job \`${concurrency}\`.`;
  yield warningIf(hasChosenGroup || !isScheduled(workflow), writer.error(what, fix));
}

function* cancellations(writer: Writer): Generator<Diagnosis> {
  const callsWorkflow = writer.kind === 'workflow';
  for (const { path, settings } of concurrencyKeysOf(writer)) {
    const group = groupName(settings.group);
    const error = (says: string, fix: string) => errorAt(writer.workflow, path, `The group ${group} ${says}.`, fix);
    if (callsWorkflow && groupsOf(writer).includes(group))
      yield error(
        `is also taken inside ${writer.calledFile}, and GitHub cancels such a run as a deadlock`,
        'Remove this `concurrency`.',
      );
    // A job that keeps no records runs again on each new push, so its older runs may be cancelled.
    else if (!writer.keepsRecords) continue;
    else if (String(settings['cancel-in-progress'] ?? false) !== 'false')
      yield error('cancels a run that is in progress', 'Set `cancel-in-progress: false` and `queue: max`.');
    else if (settings.queue !== 'max') {
      const fix = callsWorkflow ? 'Remove this `concurrency`, or add `queue: max`.' : 'Add `queue: max`.';
      yield error('keeps only one waiting run, and each new run cancels the waiting one', fix);
    }
  }
}

function concurrencyKeysOf({ workflow, job, name }: Writer): { path: KeyPath; settings: Record<string, unknown> }[] {
  return [
    ...(workflow.concurrency ? [{ path: ['concurrency'], settings: workflow.concurrency }] : []),
    ...(job.concurrency ? [{ path: ['jobs', name, 'concurrency'], settings: job.concurrency }] : []),
  ];
}

function groupsOf(writer: Writer): string[] {
  if (writer.kind === 'workflow') return [groupName(writer.given.group ?? DEFAULT_GROUP)];
  return concurrencyKeysOf(writer).map(({ settings }) => groupName(settings.group));
}

/** GitHub ignores case in a group's name. */
function groupName(value: unknown): string {
  return String(value).toLowerCase();
}

function commonest(groups: string[]): string | undefined {
  const weight = (group: string) =>
    groups.filter((other) => other === group).length + (group === DEFAULT_GROUP ? 0.5 : 0);
  return groups.toSorted((one, other) => weight(other) - weight(one))[0];
}
