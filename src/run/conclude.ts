import { failedAt } from './failures.js';
import type { Request, Run } from './journal.js';
import { reportRun, type Verdict } from './report.js';
import { abortedResult } from './result.js';
import { finishRun, jobOf } from './run.js';

/** Lands and reports a run. Whatever goes wrong, from a bad input to a bug, ends in a report and so in an alert. */
export async function conclude(request: Request, begun: Promise<Run>): Promise<Verdict> {
  const aborted = (stage: string, error: unknown) => abortedResult(jobOf(request.inputs), failedAt(stage, error));
  let run: Run;
  try {
    run = await begun;
  } catch (error) {
    return reportRun(request, aborted('setup', error));
  }
  const result = await finishRun(run).catch((error) => ({ ...aborted('push', error), outcome: 'lost' as const }));
  return reportRun(request, result, run);
}
