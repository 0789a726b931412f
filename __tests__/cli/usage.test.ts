import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { freshTerminal } from './terminal.js';

test('help lists the commands and what exit codes mean, and a command shows examples', async () => {
  const { laptop } = await freshTerminal();

  const { code, stdout } = await laptop.cli(['--help']);

  expect(code).toBe(0);
  for (const name of ['run', 'demo', 'stage', 'report', 'ledger', 'recover']) expect(stdout).toContain(`\n  ${name} `);
  expect(stdout).toContain('Exit 0 is success');
  expect((await laptop.cli(['run', '--help'])).stdout).toMatch(/--dry-run.*Examples:/s);
});

test('--version is that of the package', async () => {
  const { laptop } = await freshTerminal();

  expect((await laptop.cli(['--version'])).stdout).toBe(
    `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`,
  );
});

test('a wrong call exits 2 and says what is wrong', async () => {
  const { laptop } = await freshTerminal();
  const calls = {
    legder: 'Did you mean ledger',
    'run --timeout soon -- true': '--timeout is "soon"',
    'run --secret UNSET -- true': 'is not set',
    'stage a/b': 'The stage is "a/b"',
    'report sent': 'NAME=VALUE',
    'ledger missing.jsonl': 'Could not read missing.jsonl',
    'recover --prefer rescue': '--apply',
    'recover --apply nothing': 'No readable rescue',
    'recover --discard nothing': 'No rescue',
  };

  for (const [call, words] of Object.entries(calls)) {
    expect(await laptop.cli(call.split(' '))).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
  }
});

test('stage and report do not break a script that is run by hand', async () => {
  const { laptop } = await freshTerminal();

  const { code, stderr } = await laptop.sh('holdfast stage fetch; holdfast report sent=1');

  expect([code, stderr.match(/not recorded/g)?.length]).toEqual([0, 2]);
});

test("the demo takes a result to a rescue branch, to an archive and back to the branch, away from the user's repository", async () => {
  const { world, laptop } = await freshTerminal();

  const { code, stdout } = await laptop.cli(['demo']);

  expect(code).toBe(0);
  expect(stdout).toContain(rows('first', 'rival', 'raced', 'protected', 'refused', 'last'));
  expect([world.git.requests, world.api.calls]).toEqual([[], []]);
  expect((await laptop.sh('git status --porcelain; ls "$TMPDIR"')).stdout).toBe('');
});
