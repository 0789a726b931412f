import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test('the post step stops a job that outlived the main step', async () => {
  const world = await freshWorld();
  const run = `exec > /dev/null 2>&1; finish() { ${append('b')}; }; trap finish TERM; ${append('a')}
    until grep -q '"pid"' "$HOLDFAST_RUN/journal.json"; do sleep 0.05; done
    kill -KILL $PPID; sleep 600 & wait`;

  const { postCode } = await world.run({ run });

  expect(postCode).toBe(1);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
});

test('a step that is killed as it syncs does not take the rows that it fetched for its own', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('first') });
  const job = await world.job();
  job.write({ 'earlier.jsonl': rows('earlier') });
  world.remote.commit({ 'rows.jsonl': rows('first', 'consumed') });
  const killOnce = `[[ $* == 'read-tree --reset'* ]] && mkdir "$RUNNER_TEMP/killed" && kill -KILL $PPID`;
  const git = `#!/usr/bin/env bash\nPATH=\${PATH#*:} git "$@" || exit\n${killOnce}\nexit 0\n`;
  writeFileSync(join(world.dir, 'bin', 'git'), git, { mode: 0o755 });

  const step = job.start({ run: append('never') });
  expect((await step.main).code).toBe(137);
  world.remote.commit({ 'rows.jsonl': rows('first') });
  await step.post('cancelled');

  expect({ rows: world.remote.read('rows.jsonl'), earlier: world.remote.read('earlier.jsonl') }).toEqual({
    rows: rows('first'),
    earlier: rows('earlier'),
  });
});

test('under `wrap`, a later step that sets HOLDFAST_DRY_RUN does not stop the push', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const step = job.start({ wrap: 'true' });
  await step.main;

  await job.sh(`${append('a')}; echo HOLDFAST_DRY_RUN=1 >> "$GITHUB_ENV"`);
  const { code } = await step.post();

  expect({ code, rows: world.remote.read('rows.jsonl') }).toEqual({ code: 0, rows: rows('a') });
});

test('under `wrap`, a later step that fails lands only its rows', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const step = job.start({ wrap: 'true' });
  await step.main;
  job.write({ 'rows.jsonl': rows('a'), 'page.html': 'half' });

  const { postCode } = await step.post('failure');

  expect({ postCode, rows: world.remote.read('rows.jsonl'), page: world.remote.read('page.html') }).toEqual({
    postCode: 1,
    rows: rows('a'),
    page: undefined,
  });
  expect(ledgerOf(world)).toMatchObject([{ stage: 'run', reason: 'step-failed' }]);
});

test('a job that deletes the action itself still lands its rows and alerts', async () => {
  const world = await freshWorld({ '.github/holdfast.yml': 'timezone: Asia/Tokyo\n' });
  const actionDir = join(world.dir, 'action');
  for (const name of ['action.yml', 'package.json', 'dist']) cpSync(name, join(actionDir, name), { recursive: true });

  await (await world.job()).step({ run: `${append('a')}; rm -r ${actionDir}/dist; exit 3` }, { actionDir });

  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
  expect(world.api.issues.map(({ title }) => title)).toEqual([expect.stringContaining('(exit 3)')]);
});
