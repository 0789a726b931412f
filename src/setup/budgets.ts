import { findBudget } from '../budgets/use.js';
import type { Settings } from '../config/schema.js';
import { isExpression } from '../config/workflow.js';
import { detailsOf } from '../system/messages/index.js';
import type { Diagnosis } from './diagnosis.js';
import type { Writer } from './writers.js';

export function* diagnoseBudget(use: Writer, settings: Settings): Generator<Diagnosis> {
  const { given, name } = use;
  if (!given.budget || isExpression(given.budget)) return;
  try {
    findBudget(settings, String(given.budget));
  } catch (error) {
    const { what, remedy } = detailsOf(error);
    yield use.error(what, remedy, 'with', 'budget');
  }
  if (!given.run && given.result === undefined && String(given.wrap ?? false) === 'false') {
    const what = `The work of job ${name} is done before this step, so \`budget\` can neither count it nor stop it.`;
    yield use.error(what, 'Move the work into `run`, or use `wrap`.', 'with', 'budget');
  }
}
