import { isExpression, matrixValues } from '../config/workflow.js';
import type { Diagnosis } from './diagnosis.js';
import type { Writer } from './writers.js';

const SHARED = 'so they share one ledger and one alert, and the success of one hides the failures of another';

/** Each job, and each leg of a matrix, needs a different value of the input `job`. */
export function* diagnoseNames(calls: Writer[]): Generator<Diagnosis> {
  for (const call of calls) {
    const { workflow, name, given } = call;
    const warning = (who: string, job: string) =>
      call.warning(`${who} have the same \`job\`, ${SHARED}.`, `Set \`job: ${job}\`.`, 'with', 'job');
    const suffixes = expressionsForLegs(call).map((expression) => `-\${{ ${expression} }}`);
    const first = calls.find((other) => other.workflow === workflow && other.given.job === given.job) as Writer;
    if (suffixes.length > 0) yield warning(`The legs of job ${name}`, `${given.job ?? name}${suffixes.join('')}`);
    else if (first !== call && !isExpression(given.job)) yield warning(`Jobs ${first.name} and ${name}`, name);
  }
}

/** The expressions that `job` must include to differ between the legs of a matrix. */
function expressionsForLegs({ job, given }: Writer): string[] {
  const { matrix } = job.strategy;
  const text = String(given.job ?? '');
  if (!matrix || text.includes('strategy.job-index')) return [];
  const isNamed = (key: string) => text.split(/[^\w.-]+/).some((word) => `${word}.`.startsWith(`matrix.${key}.`));
  const varying = [...matrixValues(job)].filter(([, values]) => values.length > 1 || values.some(isExpression));
  // With `include` or a computed matrix, a single key may be enough to tell the legs apart.
  if (typeof matrix === 'string' || 'include' in matrix) {
    const isSingle = varying.length === 0 && !JSON.stringify(matrix).includes('${{');
    return isSingle || /\bmatrix\b/.test(text) ? [] : [varying[0] ? `matrix.${varying[0][0]}` : 'strategy.job-index'];
  }
  return varying.flatMap(([key]) => (isNamed(key) ? [] : `matrix.${key}`));
}
