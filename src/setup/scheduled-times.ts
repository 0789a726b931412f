// The checks of `catch-up`, `scheduled-at`, and keys that are built from the clock.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isSafeRelativePath } from '../config/relative-path.js';
import { isExpression, isScheduled } from '../config/workflow.js';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';
import { catchesUp, NEEDS_CRON, NEEDS_RUN, obstacleToDispatch } from '../schedule/declared.js';
import { parseGivenTime } from '../schedule/given-time.js';
import { detailsOf } from '../system/messages/index.js';
import { type Diagnosis, warningAt } from './diagnosis.js';
import type { Writer } from './writers.js';

/** With `--retry` or `--skip` the command only writes a record, and a dry run only reads. */
const DISPATCHES = /^[^#\n]*\bholdfast +catch-up\b(?![^\n;&|]*--(retry|skip|dry-run))/m;
const CALLS_DATE = /\$\(\s*(\w+=\S+\s+)?date\b|`(\w+=\S+\s+)?date\b|%\([^)]*\)T/;
const LARGEST_SCRIPT = 2 ** 20;

export function* diagnoseTimes(call: Writer, timezone: string, now: number): Generator<Diagnosis> {
  const { workflow, given } = call;
  const isCalled = workflow.on.events.includes('workflow_call');
  if (given['catch-up']) {
    const idle = !catchesUp(given) ? NEEDS_RUN : !isScheduled(workflow) && !isCalled && NEEDS_CRON;
    const obstacle = isScheduled(workflow) && obstacleToDispatch(workflow);
    if (idle) yield call.error(idle.what, idle.remedy, 'with', 'catch-up');
    else if (obstacle)
      yield warningAt(workflow, ['on'], `${obstacle.what} So \`holdfast catch-up\` cannot start it.`, obstacle.remedy);
  }

  const time = String(given['scheduled-at'] ?? '').trim();
  try {
    if (time && !isExpression(time)) parseGivenTime('`scheduled-at`', time, [], timezone, now);
  } catch (error) {
    const { what, remedy } = detailsOf(error);
    yield call.error(what, remedy, 'with', 'scheduled-at');
  }

  // run.yml's secret `token` is for pushing, and a command in the job has the workflow's own token.
  const usesOwnToken = call.kind === 'action' && given.token && !call.callsApiAsWorkflow;
  if (DISPATCHES.test(String(given.run)) && !usesOwnToken)
    yield* call.needs('actions', 'write', '`holdfast catch-up` cannot start a workflow');
}

/** Looks in the workflow, and in the scripts that the job's commands name. */
export function* diagnoseDatedKeys({ workflow, job, given }: Writer, root: string): Generator<Diagnosis> {
  const commands = [given.run, ...job.steps.map(({ run }) => run)].join(' ');
  const folder = String(given['working-directory'] ?? '.');
  const scripts = commands
    .split(/[\s"';&|<>()]+/)
    .map((word) => posix.join(folder, word))
    .filter((path) => isSafeRelativePath(path) && isScript(join(root, path)));
  const sources = [
    { file: `${WORKFLOW_FOLDER}/${workflow.file}`, text: workflow.text },
    ...scripts.map((file) => ({ file, text: readFileSync(join(root, file), 'utf8') })),
  ];
  for (const { file, text } of sources)
    for (const line of linesWithClockKeys(text))
      yield {
        level: 'warning',
        file,
        line,
        what: 'This key of `once` is built from the clock, so a late run skips a day, and a re-run may send again.',
        fix: 'Use $HOLDFAST_DATE or $HOLDFAST_SCHEDULED_AT in place of `date`.',
      };
}

/** The numbers of the lines that call `once` with a key from `date`, directly or through variables. */
function linesWithClockKeys(text: string): number[] {
  const fromClock = new Set<string>();
  const readsClock = (words: string) =>
    (CALLS_DATE.test(words) && !words.includes('HOLDFAST_')) ||
    [...words.matchAll(/\$\{?(\w+)/g)].some(([, name = '']) => fromClock.has(name));
  return text.split('\n').flatMap((line, index) => {
    if (/^\s*#/.test(line)) return [];
    for (const [, name = '', value = ''] of line.matchAll(/(?:^|[\s;])(\w+)=([^;&]*)/g))
      if (readsClock(value)) fromClock.add(name);
    const key = /\bholdfast +once +(.*?)(?: -- |$)/.exec(line)?.[1];
    return key && readsClock(key) ? index + 1 : [];
  });
}

function isScript(file: string): boolean {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= LARGEST_SCRIPT;
  } catch {
    return false;
  }
}
