import { posix } from 'node:path';
import { WORKFLOW_FOLDER } from '../../config/workflow-sources.js';
import { readBlobs } from '../../git/blobs.js';
import type { Repository } from '../../git/repository.js';
import { listFiles } from '../../git/tree-objects.js';
import { isRegular, withinPaths } from '../../git/trees.js';
import type { Checkout } from '../../github/checkout.js';
import type { Records } from '../../records/records.js';

/** What one call of Holdfast in a workflow writes. A field is absent if an expression hides it. */
export interface Writer {
  workflow: string;
  kind: 'branch' | 'data-branch' | 'pull-request';
  job?: string;
  branch?: string;
  /** The branch that is checked out. */
  base?: string;
  paths?: string[];
}

/** The last reading, since a run may ask several times. */
let last: { commit: string; writers: Promise<Writer[]> } | undefined;

/** Reads the workflows at the default branch's tip, because a re-run, or a job with `branch`, has older ones. */
export async function readWriters({ repo }: Checkout, records: Records): Promise<Writer[]> {
  const { tip, name } = await records.defaultBranch.orCheckedOut();
  const commit = `${repo.root} ${name} ${tip}`;
  if (last?.commit !== commit) last = { commit, writers: writersAt(repo, tip, name) };
  return last.writers;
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

/**
 * Whether this run does the work that `former` did: it has the same name, or no workflow has that name any more and
 * this job may be its successor. The caller must still check that the run's `paths` cover the files.
 */
export function isSuccessor(
  { identity, context }: Checkout,
  former: { job: string; workflow?: string },
  writers: Writer[],
): boolean {
  if (former.job === identity.job) return true;
  const own = writers.filter(({ job }) => job === identity.job);
  // A job without `paths` covers every file, as a watchdog does, so only its workflow can show it to be the successor.
  const mayBeRenamed = own.some(({ workflow }) => context.options.paths?.length || workflow === former.workflow);
  return mayBeRenamed && writers.every(({ job }) => job !== former.job);
}

async function writersAt(repo: Repository, commit: string, defaultBranch: string): Promise<Writer[]> {
  const files = [...(await listFiles(repo, commit, [WORKFLOW_FOLDER]))].filter(
    ([path, entry]) => posix.dirname(path) === WORKFLOW_FOLDER && /\.ya?ml$/.test(path) && isRegular(entry),
  );
  if (files.length === 0) return [];
  const [{ callsIn, isExpression, parseWorkflow }, { parsePullRequest }] = await Promise.all([
    import('../../config/workflow.js'),
    import('../pull-request/settings.js'),
  ]);
  const literal = (value: unknown) => (isExpression(value) ? undefined : String(value).trim());
  const headOf = (input: string, job: string) => {
    try {
      return literal(input) && parsePullRequest(input, job).head;
    } catch {
      return undefined;
    }
  };
  const texts = await readBlobs(
    repo,
    files.map(([, { oid }]) => oid),
  );
  return files.flatMap(([path], index) => {
    const workflow = parseWorkflow({ file: posix.basename(path), text: String(texts[index]) });
    // A watchdog is given a job's inputs only in order to read that job's files.
    const calls = callsIn(workflow).filter(
      (call) => (call['repository-path'] ?? '.') === '.' && !/^\s*holdfast (check|admin)\b/.test(String(call.run)),
    );
    return calls.map((call): Writer => {
      const base = literal(call.branch || defaultBranch);
      const paths = literal(call.paths ?? '')
        ?.split('\n')
        .flatMap((line) => line.trim() || []);
      const writer = { workflow: workflow.file, job: literal(call.job), base, paths };
      const proposal = String(call['pull-request'] ?? '').trim();
      if (call['data-branch']) return { ...writer, kind: 'data-branch', branch: literal(call['data-branch']) };
      if (/^(false)?$/i.test(proposal)) return { ...writer, kind: 'branch', branch: base };
      return { ...writer, kind: 'pull-request', branch: headOf(proposal, call.job) };
    });
  });
}
