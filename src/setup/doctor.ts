import { CONFIG_PATHS, DEFAULT_SETTINGS, loadConfig } from '../config/config.js';
import type { Settings } from '../config/schema.js';
import { parseWorkflow, type Workflow } from '../config/workflow.js';
import { readWorkflowSources, WORKFLOW_FOLDER } from '../config/workflow-sources.js';
import type { Api } from '../github/api.js';
import { messageOf, troubleOf } from '../messages/problem.js';
import { longestGap } from '../records/cron.js';
import { diagnoseCall } from './calls.js';
import { type Diagnosis, placeOf, SILENCE } from './diagnosis.js';
import { diagnoseGroups } from './groups.js';
import { diagnoseKeys } from './keys.js';
import { diagnoseNames } from './names.js';
import { diagnosePlacement } from './placement.js';
import { diagnoseSettings } from './settings.js';
import { diagnoseSlots } from './slots.js';
import { diagnoseValidity } from './validity.js';
import { isForPullRequests, isScheduled, usesIn, type Writer, writersIn } from './writers.js';

/** Lines that stop a workflow before its first step, and so before any alert. */
const FATAL_LINES = [
  {
    pattern: /^[^#]*\buses: *["']?OWNER\//,
    what: '`OWNER` is a placeholder.',
    fix: 'Name the account that publishes Holdfast.',
  },
  {
    pattern: /^[^#]*\btoJSON\( *secrets *\)/i,
    what: 'GitHub may hold a run that uses `toJSON(secrets)` until somebody approves it.',
    fix: 'Pass each secret by name in `secret-env`.',
  },
];

/** Finds what would break a promise, before it does. With `api`, the repository's settings are read too. */
export async function doctor(root: string, api: Api | undefined, now: number): Promise<Diagnosis[]> {
  const workflows = readWorkflowSources(root).map(parseWorkflow);
  const writers = workflows.flatMap(writersIn);
  const calls = writers.filter(({ kind }) => kind !== 'other');
  const uses = workflows.flatMap(usesIn);
  const users = [...new Set(uses.map(({ workflow }) => workflow))];
  const unreadable = workflows.flatMap((workflow) => diagnoseSyntax(workflow, now));
  const { settings, mistakes } = await readConfiguration(root);

  const found = [
    ...unreadable,
    ...mistakes,
    ...(calls.length === 0 && settings.writer === 'ci' ? [UNUSED] : []),
    ...users.flatMap(diagnoseLines),
    ...(await Promise.all(users.map(diagnoseValidity))).flat(),
    ...uses.flatMap(diagnoseKeys),
    ...uses.flatMap(diagnosePlacement),
    ...diagnoseNames(calls.filter((call) => !isForPullRequests(call))),
    ...calls.flatMap(diagnoseCall),
    ...diagnoseGroups(writers),
    ...diagnoseSilence(calls, workflows),
    ...(unreadable.length === 0 ? diagnoseSlots(settings, workflows, now) : []),
    ...(api ? await diagnoseSettings(api, calls).catch(settingsUnread) : []),
  ];
  // What is wrong with a whole workflow is found once for each of its jobs.
  const distinct = new Map(found.map((diagnosis) => [JSON.stringify(diagnosis), diagnosis]));
  return [...distinct.values()].sort(
    (one, other) => one.file.localeCompare(other.file) || (one.line ?? 0) - (other.line ?? 0),
  );
}

const UNUSED: Diagnosis = {
  level: 'error',
  file: WORKFLOW_FOLDER,
  what: 'No workflow uses Holdfast.',
  fix: 'Run `holdfast init`.',
};

function settingsUnread(error: unknown): Diagnosis[] {
  const what = `The repository's settings could not be read (${messageOf(error)}).`;
  return [
    { level: 'error', file: WORKFLOW_FOLDER, what, fix: 'Set GH_TOKEN to a token that can read it, or unset it.' },
  ];
}

async function readConfiguration(root: string): Promise<{ settings: Settings; mistakes: Diagnosis[] }> {
  try {
    return { settings: await loadConfig(root), mistakes: [] };
  } catch (error) {
    const { what, remedy } = troubleOf(error);
    const mistakes = what.split('\n').map((mistake): Diagnosis => {
      const [, file = CONFIG_PATHS[0] as string, line, says = mistake] = /^(\S+), line (\d+): (.*)/.exec(mistake) ?? [];
      return {
        level: 'error',
        file,
        line: Number(line) || undefined,
        what: says.trim(),
        fix: remedy || 'Correct that key.',
      };
    });
    return { settings: DEFAULT_SETTINGS, mistakes };
  }
}

function diagnoseSyntax(workflow: Workflow, now: number): Diagnosis[] {
  const { flaw, on } = workflow;
  const place = placeOf(workflow, ['on', 'schedule']);
  if (flaw)
    return [{ ...place, line: flaw.line, level: 'error', what: `${flaw.message}.`, fix: 'Correct the YAML there.' }];
  try {
    longestGap(on.schedule, now);
    return [];
  } catch (error) {
    const { what, remedy } = troubleOf(error);
    return [{ ...place, level: 'error', what, fix: remedy }];
  }
}

function diagnoseLines(workflow: Workflow): Diagnosis[] {
  return workflow.text
    .split('\n')
    .flatMap((text, index) =>
      FATAL_LINES.filter(({ pattern }) => pattern.test(text)).map(
        ({ what, fix }): Diagnosis => ({ ...placeOf(workflow, []), line: index + 1, level: 'error', what, fix }),
      ),
    );
}

function diagnoseSilence(calls: Writer[], workflows: Workflow[]): Diagnosis[] {
  const scheduled = calls.filter(({ workflow }) => isScheduled(workflow));
  const hasWatchdog = workflows.some((workflow) => isScheduled(workflow) && /\bholdfast check\b/.test(workflow.text));
  const unmonitored = scheduled.filter(({ given }) => !given['heartbeat-url']);
  // One heartbeat shows that schedules run at all, and a watchdog then sees to the rest.
  const [first] = hasWatchdog && unmonitored.length < scheduled.length ? [] : unmonitored;
  if (!first) return [];
  return [
    {
      ...placeOf(first.workflow, first.path),
      level: 'warning',
      what: `Job ${first.name} has no heartbeat. ${SILENCE}`,
      fix: `Pass \`heartbeat-url\`${hasWatchdog ? '' : ', and add a watchdog with `holdfast init watchdog`'}.`,
    },
  ];
}
