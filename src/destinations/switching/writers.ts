import { splitPathspecs } from '../../config/inputs.js';
import type { Call } from '../../config/workflow.js';
import type { WorkflowSource } from '../../config/workflow-sources.js';
import { readWorkflowSources, runsOnly, workflowSourcesAt } from '../../config/workflow-sources.js';
import { findRoot } from '../../git/layout.js';
import type { Repository } from '../../git/repository.js';
import { withinPaths } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import { otherRepository } from '../../github/checkout.js';
import type { Records } from '../../records/records.js';

const KINDS = ['branch', 'data-branch', 'pull-request'] as const;
/** An expression that is one variable, with or without a default. */
const VARIABLES = /\$\{\{\s*vars\.\w+(\s*\|\|\s*'[^']*')?\s*\}\}/g;

/** What one call of Holdfast in a workflow writes. A field is absent if an expression hides it. */
export interface Writer {
  workflow: string;
  kind: (typeof KINDS)[number];
  job?: string;
  branch?: string;
  /** If `data-branch` uses `vars` alone, and so has one value for all runs: that expression and its environment. */
  variable?: string;
  /** The branch that is checked out. It is absent too if `repository-path` may name another repository. */
  base?: string;
  paths?: string[];
}

export type Job = Pick<Writer, 'job' | 'paths'>;

/** The last reading, since a run may ask several times. */
let last: { key: string; writers: Promise<Writer[]> } | undefined;

/** Reads the workflows at the default branch's tip, because a re-run, or a job with `branch`, has older ones. */
export async function readWriters(checkout: Checkout, records: Records): Promise<Writer[]> {
  const { repo } = checkout;
  const { tip, name } = await records.defaultBranch.orCheckedOut();
  const key = `${repo.root} ${name} ${tip}`;
  const read = async () => {
    const workspace = otherRepository(checkout) && findRoot('.');
    const ofCaller = workspace && workspace !== repo.root ? readWorkflowSources(workspace) : [];
    return [...(await writersIn(await workflowSourcesAt(repo, tip), name)), ...(await writersIn(ofCaller, name, true))];
  };
  if (last?.key !== key) last = { key, writers: read() };
  return withVariables(checkout, records, await last.writers);
}

/** The workflows that this run was started from, which the default branch may have replaced since. */
export async function writersAtStart({ repo, base, source, context }: Checkout): Promise<Writer[]> {
  return context.options.branch ? [] : writersIn(await workflowSourcesAt(repo, base), source.name);
}

/** A watchdog is given a job's inputs only in order to read that job's files. */
export function onlyLooks(run: unknown): boolean {
  return runsOnly(run, ['check', 'admin', 'catch-up']);
}

/** Whether `writer` writes `branch`, or has an expression that could name it. */
export function mayWrite(writer: Writer, branch: string, kind?: Writer['kind']): boolean {
  return writer.branch === undefined ? writer.kind === (kind ?? writer.kind) : writer.branch === branch;
}

/** The files among these that the `paths` of any of `writers` cover. */
export async function coveredBy(repo: Repository, writers: Writer[], files: string[]): Promise<Set<string>> {
  const covered = await Promise.all(writers.map(({ paths = [] }) => withinPaths(repo, files, paths)));
  return new Set(covered.flatMap((some) => [...some]));
}

/** Whether the workflows have these files written to another branch, and not to `branch`. */
export async function areWrittenElsewhere(
  repo: Repository,
  writers: Writer[],
  branch: string,
  files: string[],
): Promise<boolean> {
  const here = writers.filter((writer) => mayWrite(writer, branch));
  const others = writers.filter((writer) => !here.includes(writer) && writer.paths?.length);
  return (await coveredBy(repo, others, files)).size > 0 && (await coveredBy(repo, here, files)).size === 0;
}

/**
 * Whether `current` does the work that `former` did: it has the same name, or no workflow has that name any more and
 * `current` may be its successor. The caller must still check that the `paths` of `current` cover the files.
 */
export function isSuccessor(current: Job, former: { job: string; workflow?: string }, writers: Writer[]): boolean {
  if (former.job === current.job) return true;
  const own = writers.filter(({ job }) => job === current.job);
  // A job without `paths` covers every file, as a watchdog does, so only its workflow can show it to be the successor.
  const mayBeRenamed = own.some(({ workflow }) => current.paths?.length || workflow === former.workflow);
  return (
    mayBeRenamed && writers.every(({ job, workflow }) => (job ? job !== former.job : workflow !== former.workflow))
  );
}

/** A run knows its own job's variable at first hand, and any other from the last run that was given it. */
async function withVariables(checkout: Checkout, records: Records, writers: Writer[]): Promise<Writer[]> {
  const own = ownVariable(checkout, writers);
  const resolve = async (writer: Writer): Promise<Writer> => {
    const { variable } = writer;
    const value = variable && (variable === own?.key ? own.value : await records.uses.variable(variable));
    if (value === undefined) return writer;
    return value ? { ...writer, branch: value } : { ...writer, kind: 'branch', branch: writer.base };
  };
  return Promise.all(writers.map(resolve));
}

export function ownVariable({ context }: Checkout, writers: Writer[]): { key: string; value: string } | undefined {
  const { options, workflowFile } = context;
  const own = writers.filter(({ job, workflow }) => job === options.job && workflow === workflowFile);
  // If several steps share the job's name, nothing says which of them this run is.
  const key = own.length === 1 ? own[0]?.variable : undefined;
  return key ? { key, value: options.dataBranch ?? '' } : undefined;
}

/** With `isCaller`, the workflows are another repository's, and only their calls with `repository-path` count. */
async function writersIn(sources: WorkflowSource[], defaultBranch: string, isCaller = false): Promise<Writer[]> {
  if (sources.length === 0) return [];
  const [{ callsIn, isExpression, parseWorkflow }, { pullRequestInput }, { parsePullRequest }] = await Promise.all([
    import('../../config/workflow.js'),
    import('../declared.js'),
    import('../pull-request/settings.js'),
  ]);
  const literal = (value: unknown) => (isExpression(value) ? undefined : String(value).trim());
  const headOf = (input: string, job: string) => {
    try {
      return literal(input + job) && parsePullRequest(input, job).head;
    } catch {
      return undefined;
    }
  };
  const writerOf = (workflow: string, call: Call): Writer[] => {
    const isInWorkspace = /^\.\/?$/.test(String(call['repository-path'] ?? '.'));
    if (onlyLooks(call.run) || (isCaller && isInWorkspace)) return [];
    const branch = literal(call.branch || defaultBranch);
    const paths = isExpression(call.paths) ? undefined : splitPathspecs(String(call.paths ?? ''));
    const writer = { workflow, job: literal(call.job), base: isInWorkspace ? branch : undefined, paths };
    const [dataBranch, proposal] = [call['data-branch'], pullRequestInput(call)];
    const key = [dataBranch, call.environment ?? []].flat().join(' in ');
    const variable = isExpression(dataBranch) && !isExpression(key.replace(VARIABLES, '')) ? key : undefined;
    if (dataBranch) return [{ ...writer, kind: 'data-branch', branch: literal(dataBranch), variable }];
    if (!proposal) return [{ ...writer, kind: 'branch', branch }];
    return [{ ...writer, kind: 'pull-request', branch: headOf(proposal, call.job) }];
  };
  return sources.map(parseWorkflow).flatMap((workflow) => {
    // A file that cannot be read has not given up whatever it wrote.
    if (workflow.flaw && /holdfast/i.test(workflow.text))
      return KINDS.map((kind) => ({ workflow: workflow.file, kind }));
    return callsIn(workflow).flatMap((call) => writerOf(workflow.file, call));
  });
}
