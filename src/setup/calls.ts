import { parseInputs } from '../config/inputs.js';
import { formatDuration, MINUTE } from '../records/duration.js';
import { type Diagnosis, placeOf } from './diagnosis.js';
import { hasOwnToken, isExpression, isForPullRequests, type Writer, wantsIssues } from './writers.js';

const RUN_WORKFLOW_TIMEOUT_MINUTES = 60;

/** What one use of Holdfast is given: permissions, inputs, and a way to reach a person. */
export function diagnoseCall(writer: Writer): Diagnosis[] {
  return [...permissions(writer), ...inputs(writer), ...alertChannel(writer)];
}

function permissions(writer: Writer): Diagnosis[] {
  const { workflow, job, name, given } = writer;
  const granted = job.permissions ?? workflow.permissions;
  const place = placeOf(workflow, granted && !job.permissions ? ['permissions'] : ['jobs', name, 'permissions']);
  const has = (scope: string, level: string) => {
    const grant = typeof granted === 'string' ? granted.replace('-all', '') : granted?.[scope];
    return grant === 'write' || grant === level;
  };
  const needs = [
    { scope: 'contents', level: 'write', isNeeded: !hasOwnToken(writer), or: 'nothing can be pushed' },
    { scope: 'issues', level: 'write', isNeeded: wantsIssues(writer), or: 'no alert can open an issue' },
    {
      scope: 'actions',
      level: 'read',
      isNeeded: !isForPullRequests(writer),
      or: 'a result in an artifact is never brought home',
    },
  ];
  return needs
    .filter(({ scope, level, isNeeded }) => isNeeded && !has(scope, level))
    .map(({ scope, level, or }) => ({
      ...place,
      level: scope === 'issues' && given['alert-webhook'] ? 'warning' : 'error',
      what: `Job ${name} is not granted \`${scope}: ${level}\`, without which ${or}.`,
      fix: `Add \`${scope}: ${level}\` to \`permissions\`.`,
    }));
}

function inputs({ kind, workflow, path, job, given }: Writer): Diagnosis[] {
  const literal = (input: string) => {
    // A list or a mapping is for GitHub's parser to refuse.
    const text = typeof given[input] === 'object' ? '' : String(given[input] ?? '');
    return isExpression(text) ? undefined : text;
  };
  const { inputs: parsed, mistakes } = parseInputs(literal);
  const found = mistakes.map(
    ({ input, what, remedy }): Diagnosis => ({
      ...placeOf(workflow, [...path, 'with', input]),
      level: 'error',
      what,
      fix: remedy,
    }),
  );
  if (kind !== 'workflow') return found;

  const jobLimit = Number(given['timeout-minutes'] ?? RUN_WORKFLOW_TIMEOUT_MINUTES) * MINUTE;
  if (literal('timeout') !== undefined && parsed.timeout >= jobLimit) {
    found.push({
      ...placeOf(workflow, [...path, 'with', given.timeout ? 'timeout' : 'timeout-minutes']),
      level: 'error',
      what: `GitHub ends the job after ${formatDuration(jobLimit)}, which leaves no time to land after a \`timeout\` of ${formatDuration(parsed.timeout)}.`,
      fix: 'Set `timeout-minutes` at least ten minutes above `timeout`.',
    });
  }
  if (job.secrets === 'inherit') {
    found.push({
      ...placeOf(workflow, [...path, 'secrets']),
      level: 'warning',
      what: '`secrets: inherit` gives the job none of your secrets.',
      fix: 'Pass `secret-env`, `alert-webhook` and `heartbeat-url` by name.',
    });
  }
  return found;
}

function alertChannel(writer: Writer): Diagnosis[] {
  const { workflow, path, name, given } = writer;
  if (isForPullRequests(writer) || wantsIssues(writer) || given['alert-webhook']) return [];
  return [
    {
      ...placeOf(workflow, [...path, 'with', 'alert-issue']),
      level: 'error',
      what: `Job ${name} has no alert channel.`,
      fix: 'Remove `alert-issue: false`, or pass `alert-webhook`.',
    },
  ];
}
