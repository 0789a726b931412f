import { expect, test } from '@jest/globals';
import { append, rows } from '../../destinations/delivery/rows.js';
import { asRival, rescuedRun } from '../../destinations/delivery/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { messageOf } from './scenarios.js';

test('the body is true of the commit: without a refused file, after a merge, and after a recovery', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a') });
  world.git.rules.workflows = true;
  await world.run({
    run: `${asRival(world, append('b'))}; ${append('b')}; ${append('c')}; mkdir -p .github/workflows; touch .github/workflows/a.yml`,
  });
  expect(messageOf(world)).toBe('Update from watch\n\nrows.jsonl: 1 added');

  await rescuedRun(world, { run: `${append('d')}; ${append('e')}; exit 1` });
  await world.run({ run: 'true' });
  expect(messageOf(world, 'main^')).toBe('Record a failure of watch\n\nrows.jsonl: 2 added');
});

test("no file's name or content becomes an instruction, and only twenty are named", async () => {
  const world = await freshWorld();
  const job = await world.job();
  const names = [
    '[skip ci].txt',
    'a\nCo-authored-by: X <x@example.com>',
    'Signed-off-by',
    'closes #1 GH-2 @mona `x`.txt',
  ];
  job.write(
    Object.fromEntries(
      [...names, ...Array.from({ length: 18 }, (_, n) => `z${n}.json`)].map((name) => [name, '["[skip ci]"]']),
    ),
  );

  const { summary } = await job.step();

  expect(messageOf(world)).not.toMatch(/[[#@<`]|GH-2|^[\w-]+: /m);
  expect(messageOf(world).split('\n').slice(2)).toHaveLength(21);
  expect(messageOf(world)).toMatch(/\nand 2 more files$/);
  expect(summary).not.toMatch(/@mona|#1|(?<!\\)</);
});

test('`validate` may set it, an empty one is refused, and outside a run it only warns', async () => {
  const world = await freshWorld();

  const { job } = await world.run({ run: append('a'), validate: 'holdfast message Judged' });

  expect(messageOf(world)).toBe('Judged');
  expect((await job.cli(['message', ' '])).code).toBe(2);
  expect(await (await world.laptop()).cli(['message', 'Hi'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Not inside'),
  });
});

test('a dry run says what would change', async () => {
  const world = await freshWorld();

  expect((await world.run({ run: append('a'), 'dry-run': 'true' })).summary).toContain('- rows.jsonl: 1 added');
});

test.each([
  ['main', {}],
  ['data', { 'data-branch': 'data', paths: '*.json' }],
])(
  "overwriting another writer's version on %s names its commit, and replacing one's own does not",
  async (branch, where) => {
    const world = await freshWorld();
    const inputs = { ...where, generated: 'a.json' };
    await world.run({ ...inputs, run: 'echo [1] > a.json' });
    const quiet = await world.run({ ...inputs, run: 'echo [2] > a.json' });
    let rival = '';
    const site = await world.serve(() => {
      rival = world.remote.commit({ 'a.json': '[2, 3, 4]' }, { branch }).slice(0, 12);
      world.remote.commit({ 'b.json': '[]' }, { branch });
      return { body: '[2]' };
    });

    const { code, warnings, summary } = await world.run({ ...inputs, run: `holdfast fetch ${site.url} --out a.json` });

    expect([code, quiet.warnings, warnings]).toEqual([
      0,
      [],
      [expect.stringContaining(`that Rival wrote in commit ${rival}`)],
    ]);
    expect([summary, messageOf(world, branch)]).toEqual([
      expect.stringContaining(rival),
      expect.stringContaining('a.json: 2 removed'),
    ]);
  },
);
