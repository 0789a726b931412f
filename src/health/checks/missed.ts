import { RemoteError } from '../../git/remote.js';
import { currentRow } from '../../records/times.js';
import { MOST_TRIES } from '../../schedule/owed.js';
import { count, listed, shellWord } from '../../system/messages/index.js';
import { formatDuration } from '../../system/time/duration.js';
import { isoTime } from '../../system/time/iso.js';
import type { CheckContext } from '../check-context.js';
import { type CheckResult, MOST_NAMED } from './check.js';

/** Finds the scheduled times of a job with `catch-up` that no run will do unless a person asks. */
export async function missedTimes(job: string, { inputs }: CheckContext): Promise<CheckResult> {
  const standing = await inputs.standingOf?.(job).catch((error): undefined => {
    if (!(error instanceof RemoteError)) throw error;
  });
  // While git is out of reach no incident can be noted, and so no later run would end it.
  if (!standing) return { level: 'warn', summary: `The records of ${job} could not be fetched.`, isUnsure: true };
  const { rows, undone, isElsewhere, flag } = standing;
  if (isElsewhere) return { level: 'ok', summary: `${job} runs on another branch, and checks its own times.` };

  const { catchUp = 'latest', workflow } = currentRow(rows) ?? {};
  // Under `latest` the next time takes the place of one that was missed.
  const missed = catchUp === 'latest' ? [] : (undone?.times.filter(({ isMissed }) => isMissed) ?? []);
  const times = missed.map(({ time }) => isoTime(time));
  const last = times.at(-1);
  if (!last) return { level: 'ok', summary: `${job} has missed no time that it owes.` };

  const causes = missed.slice(0, MOST_NAMED).map(({ time, failures }) => {
    const failed = `failed ${count(failures, 'time')}`;
    const late = `was not done within the ${formatDuration(Number(catchUp))} of \`catch-up\``;
    return `${isoTime(time)} ${failures >= MOST_TRIES ? failed : failures > 0 ? `${failed}, and ${late}` : late}.`;
  });
  const more = missed.length > MOST_NAMED ? [`And ${missed.length - MOST_NAMED} more, the last of them ${last}.`] : [];
  const [these, all] = times.length === 1 ? ['this time', last] : ['these times', `every time up to ${last}`];
  const line = (verb: string) => `holdfast catch-up --${verb} ${shellWord(job)} --until ${last}${flag}`;
  return {
    level: 'alert',
    summary: `${job} has missed ${count(times.length, 'scheduled time')}: ${listed(times, 2)}.`,
    evidence: [...causes, ...more],
    remedy: `Have ${these} made up, or let ${times.length === 1 ? 'it' : 'them'} go. To run one time now, start the job with \`scheduled-at: ${times[0]}\`.`,
    choices: [
      { label: `To have the next run make up ${all}`, command: line('retry') },
      { label: `To let go of ${all}`, command: line('skip') },
    ],
    needsPerson: true,
    job,
    workflow,
  };
}
