import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { commit, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

test("it runs as the job does, with each changed file's previous version, and what it writes does not land", async () => {
  const world = await freshWorld({ 'in/a b.txt': 'old\n', 'in/gone.txt': 'gone\n', 'in/same.txt': '' });

  const { code, log, warnings } = await world.run({
    run: `echo new > 'a b.txt'; ${commit('Own')}; rm gone.txt; touch new.txt`,
    validate: `echo "$WORD: $(cd "$HOLDFAST_BEFORE"; grep -r . | sort | xargs)"; echo mine | tee 'a b.txt' report.txt`,
    'working-directory': 'in',
    env: 'WORD=Before',
  });

  expect({ code, warnings }).toEqual({
    code: 0,
    warnings: [expect.stringContaining('not committed: in/a b.txt, in/report.txt')],
  });
  expect(log).toContain('Before: in/a b.txt:old in/gone.txt:gone\n');
  expect({ file: world.remote.read('in/a b.txt'), report: world.remote.read('in/report.txt') }).toEqual({
    file: 'new\n',
    report: undefined,
  });
});

test('when it fails, only `keep-on-failure` and the records land, and the rest can be applied', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a') });
  const run = `${append('b')}; ${commit('Own')}; echo 1 > posted.txt; echo 1 > other.txt; holdfast once key -- true`;

  const { code, outputs, errors } = await world.run({ run, validate: 'exit 3', 'keep-on-failure': 'posted.txt' });

  expect({ code, stage: outputs.stage, exitCode: outputs['exit-code'] }).toEqual({
    code: 1,
    stage: 'validate',
    exitCode: '3',
  });
  expect(['rows.jsonl', 'posted.txt', 'other.txt'].map((path) => world.remote.read(path))).toEqual([
    rows('a'),
    '1\n',
    undefined,
  ]);
  expect(world.remote.rows('.holdfast/effects').at(-1)).toMatchObject({ event: 'sent' });
  expect(ledgerOf(world)).toMatchObject([{ stage: 'validate', exitCode: 3, ok: false }]);
  expect(world.api.issues).toMatchObject([{ body: expect.stringContaining('`validate` exited with code 3') }]);

  const id = /--apply (\S+)$/.exec(errors.join())?.[1] ?? '';
  await (await world.laptop()).cli(['recover', '--apply', id], { env: { GH_TOKEN: world.token } });
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'b'));
});
