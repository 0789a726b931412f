import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import {
  ACTION_INPUTS,
  ISOLATED_INPUTS,
  ISOLATED_SECRETS,
  WORKFLOW_INPUTS,
  WORKFLOW_SECRETS,
} from '../../src/setup/accepted-keys.js';

const read = (file: string) => parse(readFileSync(file, 'utf8'));

test('the doctor knows the keys that run.yml and the action declare', () => {
  const { inputs, secrets } = read('.github/workflows/run.yml').on.workflow_call;

  expect(WORKFLOW_INPUTS).toEqual(Object.fromEntries(Object.keys(inputs).map((name) => [name, inputs[name].type])));
  expect(WORKFLOW_SECRETS).toEqual(Object.keys(secrets));
  expect(ACTION_INPUTS.toSorted()).toEqual(Object.keys(read('action.yml').inputs).sort());
});

test('isolated.yml takes all that run.yml takes, and the few more that the doctor knows', () => {
  const { inputs, secrets } = read('.github/workflows/isolated.yml').on.workflow_call;

  expect(Object.keys(inputs).sort()).toEqual([...Object.keys(WORKFLOW_INPUTS), ...ISOLATED_INPUTS].sort());
  expect(Object.keys(secrets)).toEqual([...WORKFLOW_SECRETS, ...ISOLATED_SECRETS]);
});
