import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ACTION_INPUTS, WORKFLOW_INPUTS, WORKFLOW_SECRETS } from '../../src/setup/accepted-keys.js';

const read = (file: string) => parse(readFileSync(file, 'utf8'));

test('the doctor knows the keys that run.yml and the action declare', () => {
  const { inputs, secrets } = read('.github/workflows/run.yml').on.workflow_call;

  expect(WORKFLOW_INPUTS).toEqual(Object.fromEntries(Object.keys(inputs).map((name) => [name, inputs[name].type])));
  expect(WORKFLOW_SECRETS).toEqual(Object.keys(secrets));
  expect(ACTION_INPUTS.toSorted()).toEqual(Object.keys(read('action.yml').inputs).sort());
});
