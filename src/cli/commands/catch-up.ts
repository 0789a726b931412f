import { type Context, loadCurrentConfig, withBranch } from '../../config/context.js';
import type { Target } from '../../destinations/destination.js';
import { openTarget } from '../../destinations/open-target.js';
import { API_TIMEOUT_MS } from '../../github/api.js';
import { defaultBranchOf } from '../../github/checkout.js';
import { currentRow, jobsWithTimes } from '../../records/times.js';
import { type Dispatch, dispatchOverdue } from '../../schedule/dispatch.js';
import { parseGivenTime } from '../../schedule/given-time.js';
import { answerMissedTimes, readStanding } from '../../schedule/standing.js';
import { count, describeError, detailsOf, didYouMean, listed, log, UsageError } from '../../system/messages/index.js';
import { isoTime } from '../../system/time/iso.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';

interface Options extends JsonOption {
  dryRun?: boolean;
  retry?: string;
  skip?: string;
  until?: string;
}

export async function catchUp(given: Context, options: Options): Promise<void> {
  const context = { ...given, dryRun: given.dryRun || Boolean(options.dryRun) };
  const job = options.retry ?? options.skip;
  if (job !== undefined) return answer(context, job, options);
  if (options.until) throw new UsageError('--until says nothing by itself.', 'Add --retry JOB or --skip JOB.');

  // Another job calls this command beside its own work, and that work must go on whatever happens here.
  const isInJob = context.runFolder !== undefined;
  const dispatches = await dispatchAll(context).catch((error): undefined => {
    if (!isInJob) throw error;
    log.warn(`No workflow was dispatched. ${describeError(detailsOf(error))}`);
  });
  if (!dispatches) return;
  for (const { status, what, remedy = '' } of dispatches)
    if (status === 'refused' || status === 'left') log.warn(describeError({ what, remedy }));
  printData(options, dispatches, () => describe(dispatches));
  if (!isInJob && dispatches.some(({ status }) => status === 'refused')) process.exitCode = 1;
}

async function dispatchAll(context: Context): Promise<Dispatch[]> {
  const opened = await openTarget(context);
  const api = opened.workflowApi;
  if (!api) throw new UsageError('GitHub cannot be asked.', 'Set GH_TOKEN to a token with `actions: write`.');
  api.limitWaits(API_TIMEOUT_MS);
  // Crons run on the default branch, whichever branch this clone has checked out.
  const branch = await opened.remote.withRetry(() => defaultBranchOf(opened));
  const target = await fetched(await openTarget(withBranch(context, { branch })));
  return dispatchOverdue(target, api, context.dryRun);
}

function describe(dispatches: Dispatch[]): string {
  const lines = dispatches.map(({ status, what, runUrl = '' }) => `${status.padEnd(10)}  ${what} ${runUrl}`.trimEnd());
  return lines.join('\n') || 'No scheduled workflow has `catch-up`.';
}

async function answer(context: Context, job: string, options: Options): Promise<void> {
  const target = await fetched(await openTarget(context));
  const standing = await readStanding(target, job, Date.now());
  const { rows, undone, isElsewhere, flag } = standing;
  if (isElsewhere) throw new UsageError(`${job} keeps its records on another branch.`, `Add${flag || ' --branch'}.`);
  if (rows.length === 0) {
    const jobs = jobsWithTimes(await target.records.read());
    throw new UsageError(`No job named ${job} has run with \`catch-up\`.`, didYouMean(job, jobs, 'Check the name.'));
  }
  const { timezone } = await loadCurrentConfig(context);
  const until = options.until
    ? parseGivenTime('--until', options.until, currentRow(rows)?.crons ?? [], timezone, Date.now())
    : (undone?.times.findLast(({ isMissed }) => isMissed)?.time ?? 0);

  const times = (await answerMissedTimes(target, job, standing, options.skip ? 'skipped' : 'retried', until)).map(
    isoTime,
  );
  const named = `${count(times.length, 'time')}: ${listed(times, 5)}`;
  const done = options.skip ? `${job} no longer owes ${named}.` : `The next run of ${job} makes up ${named}.`;
  const said = times.length > 0 ? done : `${job} has missed no such time.`;
  printData(options, { job, times }, () => (context.dryRun ? `Dry run: ${said}` : said));
}

async function fetched(target: Target): Promise<Target> {
  await target.remote.withRetry(() => target.records.refresh());
  return target;
}
