import type { SettingsOf } from '../../config/check-schema.js';
import { CONFIG_PATHS } from '../../config/config.js';
import { areWrittenElsewhere } from '../../destinations/switching/writers.js';
import type { Branch } from '../../git/branch.js';
import { type LastChange, lastChange } from '../../git/commits.js';
import { filesMatching } from '../../git/trees.js';
import { RECORDS_FOLDER } from '../../records/files.js';
import { minuteIn, UsageError } from '../../system/messages/index.js';
import { DAY, formatDuration, HOUR } from '../../system/time/duration.js';
import { type CheckContext, tooLittleHistory } from '../check-context.js';
import { writerOf } from '../jobs.js';
import { ago, type Checker, type CheckResult } from './check.js';

type Settings = SettingsOf<'unchanged'>;
type Place = { commit: string; branch?: Branch };

const DEFAULT_QUIET = 7 * DAY;

export const unchanged: Checker<Settings> = {
  async judge(settings, context) {
    const { file, warn = Infinity } = settings;
    const { job, branch } = writerOf(context.inputs.workflows, file) ?? {};
    const about = { job, signal: 'produced' } as const;
    // A new ledger row does not show that the job's source has changed.
    const pathspecs = [file, `:(exclude)${RECORDS_FOLDER}`];
    const places = await placesWith(pathspecs, branch, context);
    if (places.length === 0) return { ...(await neverWritten(settings, job, context)), ...about };

    const { time, commit } = await newestChange(places, pathspecs, context.now - allowedQuiet(settings), context);
    const quiet = context.now - time;
    const level = quiet > allowedQuiet(settings) ? 'alert' : quiet > warn ? 'warn' : 'ok';
    const length = `${commit ? '' : 'at least '}${formatDuration(quiet)}`;
    const state = level === 'ok' ? `last changed ${ago(time, context.now)}` : `has not changed for ${length}`;
    return {
      level,
      summary: `${file} ${state}.`,
      brief: `${file} ${state}`,
      evidence:
        commit && level !== 'ok'
          ? [`Its last change: commit ${commit.sha.slice(0, 12)}, ${minuteIn(context.config.timezone, time)}.`]
          : [],
      remedy:
        'A job can succeed and still change nothing. Check whether the source has stopped or moved. If the source is only quiet, raise `alert` in .github/holdfast.yml.',
      ...about,
    };
  },

  async sabotage(settings, context) {
    const quiet = allowedQuiet(settings) + HOUR;
    const how = `no commit changed ${settings.file} for ${formatDuration(quiet)}`;
    return { context: context.with({ now: context.now + quiet }), how };
  },
};

function allowedQuiet({ warn = 0, alert }: Settings): number {
  return alert ?? Math.max(DEFAULT_QUIET, 2 * warn);
}

/** A branch that a job writes takes precedence, because the checked-out branch keeps outdated copies of the files. */
async function placesWith(pathspecs: string[], named: string | undefined, context: CheckContext): Promise<Place[]> {
  const { repo, data = [], writers = [] } = context.inputs;
  for (const candidates of [data, named ? await context.otherBranch(named) : [], [context.inputs]]) {
    const places: Place[] = [];
    for (const { branch, commit } of candidates) {
      const files = commit ? [...(await filesMatching(repo, commit, pathspecs)).keys()] : [];
      const isLeft = candidates === data && branch && (await areWrittenElsewhere(repo, writers, branch.name, files));
      if (commit && files.length > 0 && !isLeft) places.push({ branch, commit });
    }
    if (places.length > 0) return places;
  }
  return [];
}

async function newestChange(
  places: Place[],
  pathspecs: string[],
  since: number,
  context: CheckContext,
): Promise<LastChange> {
  const { repo } = context.inputs;
  let newest: LastChange = { time: -Infinity };
  for (const { branch, commit: from } of places) {
    const found = await (branch?.lastChange(from, pathspecs, since) ?? lastChange(repo, from, pathspecs));
    if (!found.commit && found.time >= since) throw tooLittleHistory();
    if (found.time > newest.time) newest = found;
  }
  return newest;
}

/** A job that was just set up may not have run yet. If no job names the file, the name is probably wrong. */
async function neverWritten(settings: Settings, job: string | undefined, context: CheckContext): Promise<CheckResult> {
  const { file } = settings;
  if (!job)
    throw new UsageError(
      `No committed file matches ${file}.`,
      'Correct `file` in .github/holdfast.yml, or remove the check.',
    );
  const since = context.now - allowedQuiet(settings);
  const isCommitted = (await filesMatching(context.inputs.repo, context.inputs.commit, CONFIG_PATHS)).size > 0;
  const setUp = isCommitted ? (await newestChange([context.inputs], CONFIG_PATHS, since, context)).time : Date.now();
  return {
    level: setUp < since ? 'alert' : 'warn',
    summary: `${job} has not committed ${file} yet.`,
    brief: `no ${file} yet`,
    remedy: 'If the job writes another file, correct `file` in .github/holdfast.yml.',
  };
}
