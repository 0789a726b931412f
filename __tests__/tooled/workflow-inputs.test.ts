import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runWorkflow } from '../rig/act/act.js';
import { caller, expression } from '../rig/act/caller.js';
import { expectExit } from '../rig/act/expect-exit.js';
import { freshWorld } from '../rig/fresh.js';

const run = 'echo new > out.txt';
const dispatched = (inputs: Record<string, string>) => ({ event: 'workflow_dispatch', inputs });

test('a dry-run input previews when it is ticked, and is no obstacle when a schedule leaves it empty', async () => {
  const world = await freshWorld();
  const workflow = caller({ run, 'dry-run': expression('inputs.dry-run') });
  const preview = await runWorkflow(world, workflow, dispatched({ 'dry-run': 'true' }));
  expect(expectExit(0, preview)).toContain('outcome=previewed');
  expect(world.git.pushes).toEqual([]);

  expectExit(0, await runWorkflow(world, workflow));
  expect(world.remote.read('out.txt')).toBe('new\n');
});

test('shell metacharacters in inputs stay text', async () => {
  const world = await freshWorld();
  const marker = join(world.dir, 'executed');
  const note = `it's "$(touch ${marker})" \`touch ${marker}\`; touch ${marker} & $HOME *`;
  const workflow = caller({
    run: `printf '%s' "$NOTE" > note.txt # it's "quoted`,
    setup: `printf '%s' '$(touch ${marker}) "' > setup.txt`,
    env: `NOTE=${expression('inputs.note')}`,
    message: expression('inputs.note'),
    'node-version': expression('inputs.note'),
    'python-version': expression('inputs.note'),
  });
  expectExit(0, await runWorkflow(world, workflow, dispatched({ note })));
  expect(world.remote.read('note.txt')).toBe(note);
  expect(world.remote.read('setup.txt')).toBe(`$(touch ${marker}) "`);
  expect(world.remote.subjects()[0]).toBe(note);
  expect(existsSync(marker)).toBe(false);
});

test('the job sees env and secret-env, setup sees neither, and the log hides the secret', async () => {
  const world = await freshWorld();
  const workflow = caller(
    {
      setup: 'test -z "$CITY$KEY"',
      run: 'echo "key is $KEY"; echo "$CITY $(printf %s "$KEY" | wc -c)" > out.txt',
      env: `CITY=${expression('vars.CITY')}`,
    },
    { secrets: { 'secret-env': `KEY=${expression('secrets.KEY')}` } },
  );
  const result = await runWorkflow(world, workflow, { vars: { CITY: 'Oslo' }, secrets: { KEY: 'made-up-value' } });
  expect(expectExit(0, result)).toContain('key is ***');
  expect(world.remote.read('out.txt')).toBe('Oslo 13\n');
});

test('a failing setup skips the job and is recorded', async () => {
  const world = await freshWorld();
  expectExit(1, await runWorkflow(world, caller({ run, setup: 'false | cat' })));
  expect(world.remote.read('out.txt')).toBeUndefined();
  expect(world.remote.rows('.holdfast/ledger')).toMatchObject([{ job: 'watch', stage: 'setup', ok: false }]);
});

test("what setup installs is not landed, even with the runner's own Node", async () => {
  const world = await freshWorld();
  const setup = 'mkdir node_modules && touch node_modules/index.js';
  expectExit(0, await runWorkflow(world, caller({ run, setup })));
  expect(world.remote.files()).toEqual(['README.md', 'out.txt']);
});

test("cache: npm keeps npm's folder under a key that follows the lockfile", async () => {
  const world = await freshWorld({ 'package-lock.json': '{}\n' });
  const result = await runWorkflow(world, caller({ run, cache: 'npm' }));
  expect(expectExit(0, result)).toMatch(/Cache of \/\S+\/\.npm under holdfast-Linux-\w+-npm-[0-9a-f]{64}/);
  expect(world.remote.read('out.txt')).toBe('new\n');
});

test('an unknown cache is named, skips the job and is recorded', async () => {
  const world = await freshWorld();
  const result = await runWorkflow(world, caller({ run, cache: 'cargo' }));
  expect(expectExit(1, result)).toContain('Input cache is cargo. Expected npm,');
  expect(world.remote.read('out.txt')).toBeUndefined();
  expect(world.remote.rows('.holdfast/ledger')).toMatchObject([{ stage: 'setup', ok: false }]);
});
