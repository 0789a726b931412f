import { holdfastCalls } from '../config/workflow.js';
import { type Diagnosis, errorAt, type KeyPath, warningAt, warningIf } from './diagnosis.js';
import { isForPullRequests, isScheduled, type Writer } from './writers.js';

const DEFAULT_GROUP = 'holdfast';
const ELSEWHERE = ['branch', 'data-branch', 'pull-request', 'repository-path'];

/** A `concurrency` key that applies to a writer. */
interface Declared {
  path: KeyPath;
  settings: Record<string, unknown>;
}

/** Writers should wait for each other in one group, and the group should drop none of them. */
export function diagnoseGroups(writers: Writer[]): Diagnosis[] {
  const calls = writers.filter(
    (writer) => writer.kind !== 'other' && !isForPullRequests(writer) && !onlyWatches(writer),
  );
  const shared = commonest(calls.flatMap(groupsOf)) ?? DEFAULT_GROUP;
  return writers.flatMap((writer) => [
    ...(onlyWatches(writer) ? insideGroup : outsideGroup)(writer, shared),
    ...declaredFor(writer).flatMap((declared) => faultOf(writer, declared) ?? []),
  ]);
}

/** A watchdog, the status page or the admin form. What little they push is claims and records, which need no group. */
function onlyWatches({ job }: Writer): boolean {
  const calls = holdfastCalls(job);
  return (
    calls.length > 0 && calls.every(({ run }) => /^holdfast (check|status|admin)\b[^\n;&|]*$/.test(String(run).trim()))
  );
}

function insideGroup(writer: Writer, shared: string): Diagnosis[] {
  const { kind, workflow, path, name } = writer;
  if (!groupsOf(writer).includes(shared)) return [];
  const what = `Job ${name} waits in the group ${shared}, so a run that is stuck there keeps it from noticing or settling that.`;
  const fix =
    kind === 'workflow' ? `Set \`group: holdfast-${name}\`.` : `Give it a group of its own, such as holdfast-${name}.`;
  return [warningAt(workflow, path, what, fix)];
}

function outsideGroup(writer: Writer, shared: string): Diagnosis[] {
  const { kind, workflow, path, name, given } = writer;
  const groups = groupsOf(writer);
  const writesElsewhere = kind !== 'other' && groups.length > 0 && ELSEWHERE.some((input) => given[input]);
  if (groups.includes(shared) || writesElsewhere || isForPullRequests(writer)) return [];
  const isChosen = kind !== 'other' && groups.length > 0;
  const what = `Job ${name} pushes from outside the group ${shared}, so it races the other writers.`;
  const concurrency = `concurrency: { group: ${shared}, cancel-in-progress: false, queue: max }`;
  const fix = kind === 'workflow' ? `Set \`group: ${shared}\`.` : `Give the job \`${concurrency}\`.`;
  return [warningIf(isChosen || !isScheduled(workflow), errorAt(workflow, path, what, fix))];
}

function faultOf(writer: Writer, { path, settings }: Declared): Diagnosis | undefined {
  const error = (what: string, fix: string) => errorAt(writer.workflow, path, what, fix);
  const group = groupName(settings.group);
  if (writer.kind === 'workflow' && group === calleeGroup(writer)) {
    return error(
      `The group ${group} is also taken inside run.yml, and GitHub cancels such a run as a deadlock.`,
      'Remove this `concurrency`.',
    );
  }
  // A newer push to a pull request makes the older run's work needless.
  if (isForPullRequests(writer)) return undefined;
  if (String(settings['cancel-in-progress'] ?? false) !== 'false')
    return error(`The group ${group} cancels a run at work.`, 'Set `cancel-in-progress: false` and `queue: max`.');
  if (settings.queue === 'max') return undefined;
  return error(
    `The group ${group} keeps one waiting run, and each newcomer cancels it.`,
    writer.kind === 'workflow' ? 'Remove this `concurrency`, or add `queue: max`.' : 'Add `queue: max`.',
  );
}

function declaredFor({ workflow, job, name }: Writer): Declared[] {
  return [
    ...(workflow.concurrency ? [{ path: ['concurrency'], settings: workflow.concurrency }] : []),
    ...(job.concurrency ? [{ path: ['jobs', name, 'concurrency'], settings: job.concurrency }] : []),
  ];
}

function groupsOf(writer: Writer): string[] {
  if (writer.kind === 'workflow') return [calleeGroup(writer)];
  return declaredFor(writer).map(({ settings }) => groupName(settings.group));
}

function calleeGroup({ given }: Writer): string {
  return groupName(given.group ?? DEFAULT_GROUP);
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
