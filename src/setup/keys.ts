import { isExpression } from '../config/workflow.js';
import { didYouMean } from '../system/messages/index.js';
import { ACTION_INPUTS, CACHES, WORKFLOW_INPUTS, WORKFLOW_SECRETS } from './accepted-keys.js';
import { type Diagnosis, errorAt, type KeyPath } from './diagnosis.js';
import type { Writer } from './writers.js';

type Mistake = [below: KeyPath, what: string, fix: string];

const INPUT_NAMES = Object.keys(WORKFLOW_INPUTS);

/** GitHub starts no run that gives run.yml a wrong key, and lets the action go on without it. */
export function diagnoseKeys(call: Writer): Diagnosis[] {
  const mistakes = call.kind === 'workflow' ? [...workflowKeys(call), ...workflowValues(call)] : actionKeys(call);
  return mistakes.map(([below, what, fix]) => errorAt(call.workflow, [...call.path, ...below], what, fix));
}

function actionKeys({ given }: Writer): Mistake[] {
  return strangers(given, ACTION_INPUTS).map((key) => [
    ['with', key],
    `The action has no input \`${key}\`, and runs as if it were not there.`,
    INPUT_NAMES.includes(key)
      ? 'Only run.yml takes it. Call that, or remove the line.'
      : didYouMean(key, ACTION_INPUTS),
  ]);
}

function workflowKeys({ job }: Writer): Mistake[] {
  const fixFor = (key: string, known: string[]) => {
    if (WORKFLOW_SECRETS.includes(key)) return 'Move it under `secrets`.';
    if (INPUT_NAMES.includes(key)) return 'Move it under `with`.';
    if (ACTION_INPUTS.includes(key)) return 'Only the action takes it. Use that in a step, or remove the line.';
    if (/^[A-Z\d_]+$/.test(key))
      return `To give the job a variable, add a line \`${key}=…\` to \`env\` or \`secret-env\`.`;
    return didYouMean(key, known);
  };
  const unknown = (under: string, noun: string, given: object, known: string[]) =>
    strangers(given, known).map(
      (key): Mistake => [[under, key], `run.yml has no ${noun} \`${key}\`, so no run starts.`, fixFor(key, known)],
    );
  return [
    ...unknown('with', 'input', job.with, INPUT_NAMES),
    ...unknown('secrets', 'secret', typeof job.secrets === 'string' ? {} : job.secrets, WORKFLOW_SECRETS),
  ];
}

function workflowValues({ job, given }: Writer): Mistake[] {
  const mistakes = Object.entries(job.with).flatMap(([key, value]): Mistake[] => {
    const type = WORKFLOW_INPUTS[key.toLowerCase()];
    // Other wrong values are named with what Holdfast expects of them.
    const isQuoted = typeof value === 'string' && (type === 'number' ? /^\d+$/ : /^(true|false)$/).test(value);
    const isOwn = !ACTION_INPUTS.includes(key.toLowerCase());
    if (typeof value === type || isExpression(value) || !(type === 'number' || type === 'boolean')) return [];
    if (!isQuoted && !isOwn) return [];
    const what = `Input \`${key}\` is ${JSON.stringify(value)}, so no run starts.`;
    return [[['with', key], what, `Write ${type === 'number' ? 'a number' : 'true or false'}, without quotes.`]];
  });
  if (!('run' in given)) mistakes.push([['with'], 'run.yml is given no `run`, so no run starts.', 'Add the command.']);
  if (given.cache && !isExpression(given.cache) && !CACHES.includes(String(given.cache)))
    mistakes.push([['with', 'cache'], `Input \`cache\` is "${given.cache}".`, `Expected one of ${CACHES.join(', ')}.`]);
  return mistakes;
}

/** GitHub ignores the case of these keys. */
function strangers(given: object, known: string[]): string[] {
  return Object.keys(given).filter((key) => !known.includes(key.toLowerCase()));
}
