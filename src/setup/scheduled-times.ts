// The checks of `catch-up`, `scheduled-at`, and keys that are built from the clock.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isSafeRelativePath } from '../config/relative-path.js';
import { isExpression, isScheduled } from '../config/workflow.js';
import { WORKFLOW_FOLDER } from '../config/workflow-sources.js';
import { catchesUp, cronsOfJob, NEEDS_CRON, NEEDS_OWN_CRONS, NEEDS_RUN } from '../schedule/declared.js';
import { obstacleToDispatch } from '../schedule/dispatchable.js';
import { parseGivenTime } from '../schedule/given-time.js';
import { detailsOf, type ProblemDetails } from '../system/messages/index.js';
import { HOUR, parseDuration } from '../system/time/duration.js';
import { type Diagnosis, warningAt } from './diagnosis.js';
import type { Writer } from './writers.js';

/** With `--retry` or `--skip` the command only writes a record, and a dry run only reads. */
export const DISPATCHES = /^[^#\n]*\bholdfast +catch-up\b(?![^\n;&|]*--(retry|skip|dry-run))/m;
/** `date` reads the clock, unless it is given one of Holdfast's variables to format. */
const READS_CLOCK = /(\$\(|`)\s*(\w+=\S+\s+)?date\b(?![^)`\n]*HOLDFAST_)|%\([^)]*\)T/;
/** An assignment, or a call of `once` as far as its command, which may be a few lines down. */
const STATEMENT =
  /^\s*#.*|\bholdfast\s+once\s(?<words>[\s\S]{0,400}?)\s--\s|\b(?<name>\w+)=(?<value>(?:(?!holdfast)[^;&\n])*)/gm;
const VERIFY = /--verify[\s=]+("[^"]*"|'[^']*'|\S+)/;
const LARGEST_SCRIPT = 2 ** 20;
const USUAL_DELAY_MS = 12 * HOUR;

export function* diagnoseTimes(call: Writer, timezone: string, now: number): Generator<Diagnosis> {
  const { given } = call;
  // A second job has its first job's `catch-up`, which is checked there.
  if (given['catch-up'] && given.result === undefined) yield* diagnoseCatchUp(call);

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

function* diagnoseCatchUp(call: Writer): Generator<Diagnosis> {
  const { workflow, given } = call;
  const error = ({ what, remedy }: ProblemDetails) => call.error(what, remedy, 'with', 'catch-up');
  if (!catchesUp(given)) return yield error(NEEDS_RUN);
  // A called workflow has its caller's crons.
  if (workflow.on.events.includes('workflow_call') && !isScheduled(workflow)) return;
  if (!isScheduled(workflow)) return yield error(NEEDS_CRON);
  if (!cronsOfJob(workflow, call.ledgerName)) return yield error(NEEDS_OWN_CRONS);

  const obstacle = obstacleToDispatch(workflow);
  if (obstacle)
    yield warningAt(workflow, ['on'], `${obstacle.what} So \`holdfast catch-up\` cannot start it.`, obstacle.remedy);
  if (parseDuration(String(given['catch-up'])) < USUAL_DELAY_MS) {
    const what = 'GitHub starts runs up to 12 hours late, and a time that is older than `catch-up` raises an alert.';
    yield call.warning(what, 'Give a longer duration, or `latest`.', 'with', 'catch-up');
  }
}

/** Looks in the workflow, and in the scripts that the job's commands name. */
export function* diagnoseDatedKeys({ workflow, job, given }: Writer, root: string): Generator<Diagnosis> {
  const commands = [given.run, given.then, ...job.steps.map(({ run }) => run)].join(' ');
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
    READS_CLOCK.test(words) || [...words.matchAll(/\$\{?(\w+)/g)].some(([, name = '']) => fromClock.has(name));
  return [...text.matchAll(STATEMENT)].flatMap(({ groups: { name, value = '', words = '' } = {}, index }) => {
    if (name && readsClock(value)) fromClock.add(name);
    return readsClock(words.replace(VERIFY, '')) ? text.slice(0, index).split('\n').length : [];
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
