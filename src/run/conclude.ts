import { failedAt } from './failures.js';
import { finishRun } from './finish.js';
import { type Request, type Run, removeJournal, siteOptions } from './journal.js';
import { reportRun, type Verdict } from './report.js';
import { abortedResult } from './result.js';

/** Lands and reports a run. Whatever goes wrong, from a bad input to a bug, ends in a report and so in an alert. */
export async function conclude(request: Request, begun: Promise<Run>): Promise<Verdict> {
  const aborted = (stage: string, error: unknown) =>
    abortedResult(siteOptions(request.inputs).job, failedAt(stage, error));
  try {
    const run = await begun;
    const result = await finishRun(run).catch((error) => ({ ...aborted('push', error), outcome: 'lost' as const }));
    return await reportRun({ ...request, inputs: run.inputs }, result, run);
  } catch (error) {
    return await reportRun(request, aborted('setup', error));
  } finally {
    removeJournal(request);
  }
}
