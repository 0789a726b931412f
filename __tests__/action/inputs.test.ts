import { expect, test } from '@jest/globals';
import { parseInputs } from '../../src/config/inputs.js';

test.each([
  ['job', '../x', 'letters'],
  ['paths', '../x', 'inside the repository'],
  ['paths', '- data', 'list dashes'],
  ['generated', '"*.db"', 'quotes'],
  ['branch', '--force', 'a branch name'],
  ['data-branch', 'a b', 'a branch name'],
  ['tag', 'v1 --force', 'one a line'],
  ['sign', 'yes', 'auto, true or false'],
  ['author', 'Mona', 'Name <email>'],
  ['timeout', '30', '30m'],
  ['timeout', '0s', 'above 0s'],
  ['push-retries', '-1', 'whole number'],
  ['env', 'A: b', 'NAME=value'],
  ['env', 'A<<END', 'closes the block'],
  ['max-shrink', '0.5', 'sign'],
  ['dry-run', 'yes', 'true or false'],
  ['job-status', 'skipped', 'success'],
])('%s: %s is a mistake that names the input, the value and what was expected', (input, value, expected) => {
  const { mistakes } = parseInputs((name) => (name === input ? value : undefined));

  expect(mistakes).toEqual([
    { input, what: `Input \`${input}\` is ${JSON.stringify(value)}.`, remedy: expect.stringContaining(expected) },
  ]);
});
