import { hasReached } from '../../budgets/amounts.js';
import { describeUse, NEARLY, useOf } from '../../budgets/use.js';
import { callsIn } from '../../config/workflow.js';
import { listed } from '../../system/messages/index.js';
import type { CheckContext } from '../check-context.js';
import type { CheckResult } from './check.js';

export async function budgetUse(name: string, context: CheckContext): Promise<CheckResult> {
  const { config, now } = context;
  const use = useOf(config, name, await context.spending(), now);
  const used = use.map(describeUse).join(', and ');
  const reached = use.find(({ isReached }) => isReached);
  const raise = (key: string) => `raise \`budgets.${name}.${key}\` in .github/holdfast.yml`;
  if (reached) {
    const period = reached.key === 'per-day' ? 'day' : 'month';
    const jobs = await jobsDrawingOn(name, context);
    const calls = context.inputs.workflows.flatMap(callsIn);
    const hasThen = calls.some((call) => call.budget === name && (call.then || (call.result && call.run)));
    const stopped = `Not started until the ${period} ends in ${config.timezone}: ${listed(jobs)}.`;
    return {
      level: 'alert',
      summary: `The budget ${name} is used up: ${used}.`,
      evidence:
        jobs.length > 0 ? [stopped, ...(hasThen ? ['`then` does not run either, so it sends nothing.'] : [])] : [],
      remedy: `Wait for the next ${period}, or ${raise(reached.key)}.`,
    };
  }
  const near = use.find(({ spent, limit }) => hasReached(spent, limit, NEARLY));
  if (!near) return { level: 'ok', summary: `The budget ${name} has room: ${used}.` };
  return {
    level: 'warn',
    summary: `The budget ${name} is nearly used up: ${used}.`,
    remedy: `Its jobs stop at the limit. To keep them running, ${raise(near.key)}.`,
    // A warning would keep yesterday's alert open, although the jobs run again.
    incident: `budget-warning:${name}`,
  };
}

export async function jobsDrawingOn(name: string, context: CheckContext): Promise<string[]> {
  const { drawing } = await context.spending();
  return [...drawing].flatMap(([job, budget]) => (budget === name ? job : []));
}
