import { type PullRequestSettings, parsePullRequest } from '../config/pull-request.js';
import type { Workflow } from '../config/workflow.js';
import { isExpression } from '../config/workflow.js';
import { detailsOf } from '../system/messages/index.js';
import { formatDuration, MINUTE, parseDuration } from '../system/time/duration.js';
import { type Diagnosis, errorAt, warningAt } from './diagnosis.js';
import { jobNameOf, opensAsWorkflow, proposes, usesApp, type Writer } from './writers.js';

/** An hour, less the time to set up and to land. */
const LONGEST_JOB_FOR_AN_APP = 50 * MINUTE;

/** What the workflow alone shows of its pull request and its App. */
export function diagnosePublishing(writer: Writer, workflows: Workflow[]): Diagnosis[] {
  return [...app(writer), ...lastStep(writer), ...(proposes(writer) ? pullRequest(writer, workflows) : [])];
}

/** Undefined if it is an expression, or wrong. */
export function pullRequestOf(writer: Writer): PullRequestSettings | undefined {
  try {
    return readPullRequest(writer);
  } catch {
    return undefined;
  }
}

function readPullRequest(writer: Writer): PullRequestSettings | undefined {
  const input = writer.given['pull-request'];
  const isLiteral = proposes(writer) && !isExpression(input) && typeof input !== 'object';
  return isLiteral ? parsePullRequest(String(input).trim(), jobNameOf(writer)) : undefined;
}

function pullRequest(writer: Writer, workflows: Workflow[]): Diagnosis[] {
  const { workflow, name } = writer;
  const path = [...writer.path, 'with', 'pull-request'];
  try {
    readPullRequest(writer);
  } catch (error) {
    const { what, remedy } = detailsOf(error);
    return [errorAt(workflow, path, what, remedy)];
  }
  const checks = workflows.find(({ on }) => on.events.includes('pull_request'));
  if (!checks || !opensAsWorkflow(writer)) return [];
  const what = `Job ${name} opens its pull request with the workflow's token, so ${checks.file} waits for a person's approval before it checks that.`;
  return [warningAt(workflow, path, what, 'Use an App, with `app-client-id` and the secret `app-private-key`.')];
}

function lastStep(writer: Writer): Diagnosis[] {
  const { kind, workflow, path, name, given } = writer;
  const readsFirst = kind === 'workflow' || given.run || String(given.wrap ?? false) !== 'false';
  if (readsFirst || given.generated || !(proposes(writer) || given['data-branch'])) return [];
  const what = `The earlier steps of job ${name} do not read what its last run wrote, so a file that they rewrite will conflict with that.`;
  return [warningAt(workflow, path, what, 'Move the work into `run`, or list such files in `generated`.')];
}

function app(writer: Writer): Diagnosis[] {
  const { kind, workflow, path, name, given } = writer;
  if (kind === 'workflow' && Boolean(given['app-client-id']) !== Boolean(given['app-private-key'])) {
    const what = `Job ${name} has only one of \`app-client-id\` and \`app-private-key\`.`;
    return [errorAt(workflow, path, what, 'Give the first under `with`, and the second under `secrets`.')];
  }
  const timeout = parseDuration(String(given.timeout ?? '30m'));
  if (!usesApp(writer) || !(timeout > LONGEST_JOB_FOR_AN_APP)) return [];
  const what = `An App's token lasts an hour, and job ${name} may run for ${formatDuration(timeout)}. A later result goes to an artifact.`;
  return [
    warningAt(
      workflow,
      [...path, 'with', 'timeout'],
      what,
      'Keep `timeout` to 50m, or make the token in a step after the work.',
    ),
  ];
}
