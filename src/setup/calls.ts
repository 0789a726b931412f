import { parseInputs } from '../config/inputs.js';
import { isExpression } from '../config/workflow.js';
import { formatDuration, MINUTE } from '../system/time/duration.js';
import { type Diagnosis, errorAt, warningAt, warningIf } from './diagnosis.js';
import { hasOwnToken, isForPullRequests, opensAsWorkflow, proposes, type Writer, wantsIssues } from './writers.js';

const RUN_WORKFLOW_TIMEOUT_MINUTES = 60;

/** What one use of Holdfast is given: permissions, inputs, and a way to reach a person. */
export function diagnoseCall(writer: Writer): Diagnosis[] {
  return [...permissions(writer), ...inputs(writer), ...alertChannel(writer)];
}

function permissions(writer: Writer): Diagnosis[] {
  const { workflow, job, name, given } = writer;
  const granted = job.permissions ?? workflow.permissions;
  const path = granted && !job.permissions ? ['permissions'] : ['jobs', name, 'permissions'];
  const has = (scope: string, level: string) => {
    const grant = typeof granted === 'string' ? granted.replace('-all', '') : granted?.[scope];
    return grant === 'write' || grant === level;
  };
  const need = (scope: string, level: string, otherwise: string): Diagnosis[] => {
    const what = `Job ${name} is not granted \`${scope}: ${level}\`, without which ${otherwise}.`;
    const error = errorAt(workflow, path, what, `Add \`${scope}: ${level}\` to \`permissions\`.`);
    return has(scope, level) ? [] : [warningIf(scope === 'issues' && given['alert-webhook'], error)];
  };
  return [
    ...(hasOwnToken(writer) ? [] : need('contents', 'write', 'nothing can be pushed')),
    ...(proposes(writer) && opensAsWorkflow(writer) ? need('pull-requests', 'write', 'no pull request opens') : []),
    ...(wantsIssues(writer) ? need('issues', 'write', 'no alert can open an issue') : []),
    ...(isForPullRequests(writer) ? [] : need('actions', 'read', 'a result in an artifact is never recovered')),
  ];
}

function inputs({ kind, workflow, path, job, given }: Writer): Diagnosis[] {
  const literal = (input: string) => {
    // A list or a mapping is for GitHub's parser to refuse.
    const text = typeof given[input] === 'object' ? '' : String(given[input] ?? '');
    if (!isExpression(text)) return text;
    // Other inputs need it to be there.
    return input === 'paths' ? '.' : undefined;
  };
  const { inputs: parsed, mistakes } = parseInputs(literal);
  const found = mistakes.map(({ input, what, remedy }) => errorAt(workflow, [...path, 'with', input], what, remedy));
  if (kind !== 'workflow') return found;

  const jobLimit = Number(given['timeout-minutes'] ?? RUN_WORKFLOW_TIMEOUT_MINUTES) * MINUTE;
  if (literal('timeout') !== undefined && parsed.timeout >= jobLimit) {
    const what = `GitHub ends the job after ${formatDuration(jobLimit)}, which leaves no time to land after a \`timeout\` of ${formatDuration(parsed.timeout)}.`;
    const fix = 'Set `timeout-minutes` at least ten minutes above `timeout`.';
    found.push(errorAt(workflow, [...path, 'with', given.timeout ? 'timeout' : 'timeout-minutes'], what, fix));
  }
  if (job.secrets === 'inherit') {
    const fix = 'Pass `secret-env`, `alert-webhook` and `heartbeat-url` by name.';
    found.push(
      warningAt(workflow, [...path, 'secrets'], '`secrets: inherit` gives the job none of your secrets.', fix),
    );
  }
  return found;
}

function alertChannel(writer: Writer): Diagnosis[] {
  const { workflow, path, name, given } = writer;
  if (isForPullRequests(writer) || wantsIssues(writer) || given['alert-webhook']) return [];
  const fix = 'Remove `alert-issue: false`, or pass `alert-webhook`.';
  return [errorAt(workflow, [...path, 'with', 'alert-issue'], `Job ${name} has no alert channel.`, fix)];
}
