// What a workflow's `if` keys say about when a job runs. The usual spellings are understood, and nothing is evaluated.
import type { Call, Workflow } from '../config/workflow.js';
import { areSameCrons, type CronEntry } from '../system/time/cron.js';

const READS_CRON = /\bgithub\.event\.schedule\b/;
const COMPARES_CRON = /\bgithub\.event\.schedule\s*([!=])=\s*'([^']*)'/g;
/** With one of these, a job runs although a job that it needs was skipped. */
const OVERRIDES_NEEDS = /\b(always|cancelled)\(\)/;
/** A run that finds its time done is green, with `outcome` `unchanged` and `changed` `false`. */
const FALSE_IF_DONE =
  /\.changed\s*(==\s*'true'|!=\s*'false')|\.outcome\s*(==\s*'(?!unchanged|success)|!=\s*'unchanged')|(?<!!)\b(failure|cancelled)\(\)/;

/** The `if` of a step, of its job, and of the jobs that its job needs. The step or job runs only if all are true. */
export function conditionsOf({ jobs }: Workflow, { id, step }: Call['place']): string[] {
  const ids = new Set([id]);
  for (const known of ids)
    if (!OVERRIDES_NEEDS.test(String(jobs[known]?.if))) for (const needed of jobs[known]?.needs ?? []) ids.add(needed);
  const ofStep = step === undefined ? undefined : jobs[id]?.steps[step]?.if;
  return [ofStep, ...[...ids].map((known) => jobs[known]?.if)].flatMap((text) => (text ? String(text) : []));
}

/** The crons on which a call runs. Undefined if the call tells the crons apart in a way that is not understood. */
export function cronsOfCall(workflow: Workflow, call: Call): CronEntry[] | undefined {
  let crons = workflow.on.schedule;
  if (crons.length < 2) return crons;
  if (READS_CRON.test(JSON.stringify(call))) return undefined;
  for (const condition of conditionsOf(workflow, call.place).filter((text) => READS_CRON.test(text))) {
    const comparisons = [...condition.matchAll(COMPARES_CRON)];
    const [sign, ...otherSigns] = new Set(comparisons.map((comparison) => comparison[1]));
    if (otherSigns.length > 0 || /!\s*\(/.test(condition) || READS_CRON.test(condition.replace(COMPARES_CRON, '')))
      return undefined;
    const isNamed = ({ cron }: CronEntry) =>
      comparisons.some(([, , text = '']) => areSameCrons([{ cron }], [{ cron: text }]));
    crons = crons.filter((entry) => isNamed(entry) === (sign === '='));
  }
  return crons;
}

export function isSkippedOnDispatch(conditions: string[]): boolean {
  const needsSchedule = /\bgithub\.(event\.schedule\s*==\s*'[^']|event_name\s*==\s*'schedule')/;
  const allowsDispatch = /==\s*'workflow_dispatch'|!=\s*'schedule'|\binputs\./;
  return conditions.some((text) => needsSchedule.test(text) && !allowsDispatch.test(text));
}

export function isSkippedIfTimeIsDone(conditions: string[]): boolean {
  return conditions.some((text) => text.split('||').every((alternative) => FALSE_IF_DONE.test(alternative)));
}
