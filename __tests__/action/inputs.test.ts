import { expect, test } from '@jest/globals';
import { parseInputs } from '../../src/config/inputs.js';
import { branchesPushedTo, ledgerOf } from '../delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

const BODY = 'touch ../ran';

test.each([
  ['job', '../x', 'letters'],
  ['paths', '../x', 'inside the repository'],
  ['paths', '- data', 'list dashes'],
  ['generated', '"*.db"', 'quotes'],
  ['branch', '--force', 'a branch name'],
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

test('bad inputs fail together before the job, and are recorded', async () => {
  const world = await freshWorld();

  const { code, outputs, errors, job } = await world.run({ run: BODY, timeout: 'soon', 'push-retries': 'many' });

  expect([code, outputs.stage, job.read('../ran')]).toEqual([1, 'setup', undefined]);
  expect(errors.join()).toMatch(/`timeout` is "soon".*`push-retries` is "many"/);
  expect(ledgerOf(world)).toMatchObject([{ stage: 'setup', exitCode: 2 }]);
});

test('a malformed `secret-env` is not shown, and nothing is pushed without knowing the secrets', async () => {
  const world = await freshWorld();
  const job = await world.job();
  job.write({ 'rows.jsonl': '"sesame-4711"\n' });

  const { code, log, summary } = await job.step({ run: BODY, 'secret-env': 'sesame-4711' });

  expect([code, job.read('../ran'), branchesPushedTo(world)]).toEqual([1, undefined, []]);
  expect(summary).toContain('`secret-env` is malformed');
  expect(log + summary).not.toContain('sesame');
});

test.each([
  ['paths', ':(globe)*.json'],
  ['generated', ':(globe)*.json'],
  ['working-directory', 'missing'],
  ['repository-path', 'missing'],
])('%s: %s is found out before the body', async (input, value) => {
  const world = await freshWorld();

  const { code, errors, job } = await world.run({ run: `${BODY}; touch a.json`, [input]: value });

  expect([code, job.read('../ran')]).toEqual([1, undefined]);
  expect(errors.join()).toContain(`\`${input}\``);
});

test('the checkout of a tag is told to name a branch', async () => {
  const world = await freshWorld();
  const job = await world.job({ event: 'push', env: { GITHUB_REF: 'refs/tags/v1' } });
  await job.git('checkout', '--detach');

  const { code, errors } = await job.step({ run: BODY });

  expect([code, job.read('../ran')]).toEqual([1, undefined]);
  expect(errors.join()).toContain('`branch`');
});
