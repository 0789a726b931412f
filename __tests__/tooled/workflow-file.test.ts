import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';

interface Step {
  uses?: string;
  run?: string;
  with?: Record<string, unknown>;
}

const read = (file: string) => parse(readFileSync(file, 'utf8'));
const expression = (source: string) => `\${{ ${source} }}`;

const workflow = read('.github/workflows/run.yml');
const action = read('action.yml');
const { inputs, secrets, outputs } = workflow.on.workflow_call;
const job = workflow.jobs.run;
const steps: Step[] = job.steps;
const [passed = {}, passedOnCancel] = steps.filter(({ uses }) => uses?.startsWith('$/')).map((step) => step.with);

test('runs wait in one queue and never cancel each other', () => {
  expect(Object.keys(workflow.jobs)).toEqual(['run']);
  expect(workflow).not.toHaveProperty('concurrency');
  expect(job.concurrency).toEqual({ group: expression('inputs.group'), 'cancel-in-progress': false, queue: 'max' });
});

test("no permissions are declared, so the caller's apply", () => {
  expect(workflow).not.toHaveProperty('permissions');
  expect(job).not.toHaveProperty('permissions');
});

test('every other action is pinned by commit', () => {
  const unpinned = steps.flatMap(({ uses }) => (uses && !/@[0-9a-f]{40}$/.test(uses) ? uses : []));
  expect([...new Set(unpinned)]).toEqual(['$/.github/actions/holdfast']);
});

test('no expression is spliced into a shell line', () => {
  const scripts = steps.flatMap(({ run }) => run ?? []);
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((script) => script.includes('${{'))).toEqual([]);
});

test('every input passed is one that the action declares', () => {
  expect(passed).toHaveProperty('run');
  expect(Object.keys(passed).filter((name) => !(name in action.inputs))).toEqual([]);
});

test("every input and secret named like one of the action's is passed on, but for the token", () => {
  const shared = (context: string, declared: object) =>
    Object.keys(declared)
      .filter((name) => name in action.inputs && name !== 'token')
      .map((name) => [name, expression(`${context}.${name}`)]);
  expect(passed).toEqual({
    ...Object.fromEntries([...shared('inputs', inputs), ...shared('secrets', secrets)]),
    'write-token': expression('steps.app.outputs.token || secrets.token'),
  });
});

test('the step that records a cancellation is given the same, less what only the job needs', () => {
  const shared = Object.entries(passed).filter(
    ([name]) => !['run', 'timeout', 'catch-up', 'scheduled-at', 'budget'].includes(name),
  );
  expect(passedOnCancel).toEqual({ ...Object.fromEntries(shared), 'job-status': 'cancelled', recover: false });
});

test("every one of the action's outputs is passed back", () => {
  const each = (value: (name: string) => unknown) =>
    Object.fromEntries(Object.keys(action.outputs).map((name) => [name, value(name)]));
  expect(job.outputs).toEqual(
    each((name) => expression(`steps.holdfast.outputs.${name} || steps.cancelled.outputs.${name}`)),
  );
  expect(outputs).toMatchObject(each((name) => ({ value: expression(`jobs.run.outputs.${name}`) })));
});

// act lets an empty boolean through, so running the workflow cannot show this.
test('dry-run is a string, which a schedule may leave empty', () => {
  expect(inputs['dry-run'].type).toBe('string');
});
