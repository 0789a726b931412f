// The checks of a job that is not trusted, whether it calls isolated.yml or is two steps of its owner's own.

import { posix } from 'node:path';
import { programsIn } from '../config/programs.js';
import type { Settings } from '../config/schema.js';
import { hasSeveralUntrustedScopes, isExpression, isSelfHosted, type Workflow } from '../config/workflow.js';
import { WHERE_TO_WRITE } from '../destinations/open-target.js';
import { catchesUp } from '../schedule/declared.js';
import { type Diagnosis, errorAt } from './diagnosis.js';
import { DISPATCHES } from './scheduled-times.js';
import { usesIn, type Writer } from './writers.js';

const SIDE_EFFECT = /^[^#\n]*\bholdfast +(once|guard|queue +(?:drain|add))\b/m;

export function* diagnoseIsolation(use: Writer, workflows: Workflow[], settings: Settings): Generator<Diagnosis> {
  const { workflow, job, name, given, isFirstJob, callsIsolated } = use;
  if (isFirstJob) yield* firstStep(use);
  if (given.result !== undefined && !callsIsolated) yield* secondStep(use);
  if (isFirstJob || callsIsolated || given.result !== undefined) yield* scriptsInPaths(use, settings);
  if (!isFirstJob && !callsIsolated) return;

  const effect = SIDE_EFFECT.exec(String(given.run))?.[1];
  if (effect) {
    const fix = `Move it to ${callsIsolated ? '`then`' : "the second job's `run`"}.`;
    yield use.error(`Job ${name} is not trusted, so \`holdfast ${effect}\` is refused in it.`, fix, 'with', 'run');
  }
  if (isSelfHosted(callsIsolated ? given['runs-on'] : job['runs-on'])) {
    const what = `Job ${name} is not trusted, and can leave things on a self-hosted runner for a job that can push.`;
    yield use.warning(what, 'Use a runner that is thrown away after each job.');
  }
  if (hasSeveralUntrustedScopes(workflow)) {
    const what = `The jobs of ${workflow.file} that are not trusted can upload results in each other's names, so a result that waits needs a person.`;
    yield use.warning(what, 'Give each of those jobs a workflow file of its own.');
  }
  const hasDispatcher = workflows.some(({ text }) => DISPATCHES.test(text));
  if (catchesUp(given) && given['catch-up'] !== 'latest' && !hasDispatcher) {
    const what = `Job ${name} does one scheduled time in a run, so it stays behind after a run is dropped.`;
    yield use.warning(what, 'Add a watchdog with `holdfast init watchdog`, or give `latest`.', 'with', 'catch-up');
  }
}

function* firstStep(use: Writer): Generator<Diagnosis> {
  const { workflow, job, name } = use;
  const granted = job.permissions ?? workflow.permissions;
  if (granted === undefined || /write/.test(JSON.stringify(granted))) {
    const what = `Job ${name} is not trusted, and its token ${granted ? 'can' : 'may be able to'} write.`;
    const fix = 'Give the job `permissions: { contents: read, actions: read }`.';
    yield errorAt(workflow, ['jobs', name, 'permissions'], what, fix);
  }
  if (!['read', 'none'].includes(job['cache-mode'] ?? workflow['cache-mode'] ?? '')) {
    const what = `Job ${name} is not trusted, and can write a cache that a job which can push would restore.`;
    yield use.warning(what, 'Give the job `cache-mode: read`.');
  }
  if (!usesIn(workflow).some((other) => other.given.result !== undefined && other.name !== name)) {
    const fix = 'Add a second job, and give its step the `artifact-id` of this one as `result`.';
    yield use.error(`Nothing lands the result of job ${name}.`, fix, 'with', 'land');
  }
}

function* secondStep(use: Writer): Generator<Diagnosis> {
  const { workflow, job, name, given } = use;
  const first = usesIn(workflow).find((other) => other.isFirstJob && job.needs.includes(other.name));
  if (!first) return;
  if (!/always\(\)|cancelled\(\)/.test(String(job.if))) {
    const what = `Job ${name} is skipped when ${first.name} fails, so that failure is not recorded and alerts nobody.`;
    yield errorAt(workflow, ['jobs', name, 'if'], what, `Add \`if: \${{ !cancelled() }}\`.`);
  }
  for (const input of ['job', ...WHERE_TO_WRITE, 'catch-up', 'budget'])
    if (String(given[input] ?? '').trim() !== String(first.given[input] ?? '').trim())
      yield use.error(`Jobs ${first.name} and ${name} differ in \`${input}\`.`, 'Give both the same.', 'with', input);
  const cache = job.steps.findIndex(({ uses = '', with: inputs }) => /^actions\/cache\b/.test(uses) || inputs.cache);
  if (cache >= 0 && job['cache-mode'] !== 'none') {
    const what = `Job ${name} restores a cache, which ${first.name} may have written.`;
    yield errorAt(workflow, ['jobs', name, 'steps', cache], what, 'Remove the cache, and add `cache-mode: none`.');
  }
}

/** A run refuses a change to such a script, but cannot know what the script loads from beside it. */
function* scriptsInPaths(use: Writer, { queues }: Settings): Generator<Diagnosis> {
  const { name, given, isFirstJob, callsIsolated } = use;
  if (isFirstJob || isExpression(given.paths)) return;
  const folders = String(given.paths ?? '')
    .split('\n')
    .flatMap((line) => (line.trim() ? posix.join(line.trim(), '/') : []));
  const ofQueues = Object.values(queues).flatMap(({ gate, send, verify }) => [gate, send, verify]);
  const commands = [given.setup, given.validate, callsIsolated ? given.then : given.run, ...ofQueues];
  const scripts = commands.flatMap((command) => programsIn(String(command ?? ''))).filter((file) => /[./]/.test(file));
  const exposed = folders.includes('./')
    ? 'all of the code'
    : scripts.find((file) => folders.some((folder) => `${posix.normalize(file)}/`.startsWith(folder)));
  if (!exposed) return;
  const what = `The \`paths\` of job ${name} cover ${exposed}, which the second job runs with its secrets.`;
  yield use.error(what, 'Keep code out of `paths`.', 'with', 'paths');
}
