import { isExpression } from '../config/workflow.js';
import { type Diagnosis, warningAt } from './diagnosis.js';
import { matrixValues } from './matrix.js';
import type { Writer } from './writers.js';

const SHARED = 'so they share one ledger and one alert, and the success of one hides the failures of another';

/** Each job that can fail by itself needs a name of its own. */
export function diagnoseNames(calls: Writer[]): Diagnosis[] {
  return calls.flatMap((call): Diagnosis[] => {
    const { workflow, path, name, given } = call;
    const warning = (what: string, job: string) => [
      warningAt(workflow, [...path, 'with', 'job'], what, `Set \`job: ${job}\`.`),
    ];
    const telling = expressionsForLegs(call);
    if (telling.length > 0) {
      const suffix = telling.map((expression) => `-\${{ ${expression} }}`).join('');
      return warning(`The legs of job ${name} have the same \`job\`, ${SHARED}.`, `${given.job ?? name}${suffix}`);
    }
    const first = calls.find((other) => other.workflow === workflow && other.given.job === given.job) as Writer;
    if (first === call || isExpression(given.job)) return [];
    return warning(`Jobs ${first.name} and ${name} have the same \`job\`, ${SHARED}.`, name);
  });
}

/** What `job` lacks to differ from leg to leg. */
function expressionsForLegs({ job, given }: Writer): string[] {
  const { matrix } = job.strategy;
  const text = String(given.job ?? '');
  if (!matrix || text.includes('strategy.job-index')) return [];
  const isNamed = (key: string) => text.split(/[^\w.-]+/).some((word) => `${word}.`.startsWith(`matrix.${key}.`));
  const varying = [...matrixValues(job)].filter(([, values]) => values.length > 1 || values.some(isExpression));
  // With `include`, or a matrix that is computed, one key may well tell every leg from the others.
  if (typeof matrix === 'string' || 'include' in matrix) {
    const isSingle = varying.length === 0 && !JSON.stringify(matrix).includes('${{');
    return isSingle || /\bmatrix\b/.test(text) ? [] : [varying[0] ? `matrix.${varying[0][0]}` : 'strategy.job-index'];
  }
  return varying.flatMap(([key]) => (isNamed(key) ? [] : `matrix.${key}`));
}
