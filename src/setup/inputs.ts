import { parseInputs } from '../config/inputs.js';
import { isExpression } from '../config/workflow.js';
import { didYouMean } from '../system/messages/index.js';
import { formatDuration, MINUTE } from '../system/time/duration.js';
import {
  ACTION_INPUTS,
  CACHES,
  ISOLATED_INPUTS,
  ISOLATED_SECRETS,
  WORKFLOW_INPUTS,
  WORKFLOW_SECRETS,
} from './accepted-keys.js';
import type { Diagnosis } from './diagnosis.js';
import type { Writer } from './writers.js';

const WORKFLOW_INPUT_NAMES = Object.keys(WORKFLOW_INPUTS);
const DEFAULT_TIMEOUT_MINUTES = 60;

/** GitHub refuses to start a run that gives run.yml an unknown key. An action runs without the key. */
export function* diagnoseKeys(call: Writer): Generator<Diagnosis> {
  const { kind, job, given } = call;
  if (kind === 'workflow') {
    yield* unknownWorkflowKeys(call, 'with', job.with);
    if (typeof job.secrets !== 'string') yield* unknownWorkflowKeys(call, 'secrets', job.secrets);
    return yield* workflowValues(call);
  }
  for (const key of unknownKeys(given, ACTION_INPUTS)) {
    const fix = WORKFLOW_INPUT_NAMES.includes(key)
      ? 'Only run.yml takes this input. Call run.yml, or remove the line.'
      : didYouMean(key, ACTION_INPUTS);
    yield call.error(`The action has no input \`${key}\`, and ignores it.`, fix, 'with', key);
  }
}

/** Parses the values that are written out, as a run would. */
export function* diagnoseInputs(call: Writer): Generator<Diagnosis> {
  const { kind, job, given } = call;
  const literal = (input: string) => {
    // GitHub's parser reports a list or a mapping.
    const text = typeof given[input] === 'object' ? '' : String(given[input] ?? '');
    if (!isExpression(text)) return text;
    // Some inputs require `paths`, so an expression there must count as given.
    return input === 'paths' ? '.' : undefined;
  };
  const { inputs, mistakes } = parseInputs(literal);
  for (const { input, what, remedy } of mistakes) yield call.error(what, remedy, 'with', input);
  if (kind !== 'workflow') return;

  const jobLimit = Number(given['timeout-minutes'] ?? DEFAULT_TIMEOUT_MINUTES) * MINUTE;
  if (literal('timeout') !== undefined && inputs.timeout >= jobLimit) {
    const what = `GitHub ends the job after ${formatDuration(jobLimit)}, which leaves no time to land after a \`timeout\` of ${formatDuration(inputs.timeout)}.`;
    const fix = 'Set `timeout-minutes` at least ten minutes above `timeout`.';
    yield call.error(what, fix, 'with', given.timeout ? 'timeout' : 'timeout-minutes');
  }
  if (job.secrets === 'inherit') {
    const fix = 'Pass `secret-env`, `alert-webhook` and `heartbeat-url` by name.';
    yield call.warning('`secrets: inherit` gives the job none of your secrets.', fix, 'secrets');
  }
}

function unknownWorkflowKeys(call: Writer, under: 'with' | 'secrets', given: object): Diagnosis[] {
  const inputs = [...WORKFLOW_INPUT_NAMES, ...(call.callsIsolated ? ISOLATED_INPUTS : [])];
  const secrets = [...WORKFLOW_SECRETS, ...(call.callsIsolated ? ISOLATED_SECRETS : [])];
  const [noun, known] = under === 'with' ? ['input', inputs] : ['secret', secrets];
  const fixFor = (key: string) => {
    if (secrets.includes(key)) return 'Move it under `secrets`.';
    if (inputs.includes(key)) return 'Move it under `with`.';
    if ([...ISOLATED_INPUTS, ...ISOLATED_SECRETS].includes(key))
      return 'Only isolated.yml takes it. Call that workflow.';
    if (ACTION_INPUTS.includes(key)) return 'Only the action takes this input. Use the action, or remove the line.';
    if (/^[A-Z\d_]+$/.test(key))
      return `To give the job a variable, add a line \`${key}=…\` to \`env\` or \`secret-env\`.`;
    return didYouMean(key, known);
  };
  return unknownKeys(given, known).map((key) =>
    call.error(`${call.calledFile} has no ${noun} \`${key}\`, so no run starts.`, fixFor(key), under, key),
  );
}

function* workflowValues(call: Writer): Generator<Diagnosis> {
  const { job, given } = call;
  for (const [key, value] of Object.entries(job.with)) {
    const type = WORKFLOW_INPUTS[key.toLowerCase()];
    if (typeof value === type || isExpression(value) || !(type === 'number' || type === 'boolean')) continue;
    const isQuoted = typeof value === 'string' && (type === 'number' ? /^\d+$/ : /^(true|false)$/).test(value);
    // `diagnoseInputs` reports any other wrong value of the action's inputs, with a better remedy.
    if (!isQuoted && ACTION_INPUTS.includes(key.toLowerCase())) continue;
    const fix = `Write ${type === 'number' ? 'a number' : 'true or false'}, without quotes.`;
    yield call.error(`Input \`${key}\` is ${JSON.stringify(value)}, so no run starts.`, fix, 'with', key);
  }
  if (!('run' in given))
    yield call.error(`${call.calledFile} is given no \`run\`, so no run starts.`, 'Add the command.', 'with');
  if (call.callsIsolated && !('paths' in given))
    yield call.error(
      'isolated.yml is given no `paths`, so no run starts.',
      'List all that the job may change.',
      'with',
    );
  if (given.cache && !isExpression(given.cache) && !CACHES.includes(String(given.cache)))
    yield call.error(`Input \`cache\` is "${given.cache}".`, `Expected one of ${CACHES.join(', ')}.`, 'with', 'cache');
}

/** GitHub ignores the case of these keys. */
function unknownKeys(given: object, known: string[]): string[] {
  return Object.keys(given).filter((key) => !known.includes(key.toLowerCase()));
}
