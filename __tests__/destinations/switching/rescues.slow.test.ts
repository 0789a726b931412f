import { describe, expect, test } from '@jest/globals';
import { CONFIG, freshQueue } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { noRules } from '../../rig/git/rules.js';
import type { Inputs } from '../../rig/runner/manifest.js';
import type { World } from '../../rig/world.js';
import { rows } from '../delivery/rows.js';
import {
  adding,
  declare,
  FILE,
  HEAD,
  idle,
  move,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
} from './scenarios.js';

describe.each([
  { kind: 'a rescue branch', rules: { protect: ['main', 'data', HEAD] }, outcome: 'rescued' },
  { kind: 'an artifact', rules: { readOnly: true }, outcome: 'archived' },
])('$kind', ({ rules, outcome }) => {
  async function refusedRun(world: World, inputs: Inputs) {
    Object.assign(world.git.rules, rules);
    const { outputs } = await runDeclared(world, inputs);
    Object.assign(world.git.rules, noRules());
    expect(outputs.outcome).toBe(outcome);
  }

  test.each([
    { name: 'main to a data branch', from: PLAIN, to: ON_DATA, branch: 'data' },
    { name: 'main to a pull request', from: PLAIN, to: PROPOSING, branch: HEAD },
    { name: 'a pull request to main', from: PROPOSING, to: PLAIN, branch: 'main' },
    { name: 'a data branch to main', from: ON_DATA, to: PLAIN, branch: 'main' },
  ])('follows its job from $name, and does not land again when the job goes back', async ({ from, to, branch }) => {
    const world = await freshWorld({ [FILE]: rows('first') });
    await refusedRun(world, adding('a', from));

    const { code } = await runDeclared(world, adding('b', to));
    expect(world.remote.read(FILE, branch)).toBe(rows('first', 'a', 'b'));
    expect([code, world.remote.rescues(), openIssues(world)]).toEqual([0, [], []]);

    // With the rows consumed, the two places agree, and a second landing would show.
    await runDeclared(world, { ...to, run: `printf '${rows('first')}' > ${FILE}` });
    const back = await runDeclared(world, adding('c', from));
    expect([back.code, world.remote.read(FILE, back.outputs.sha)]).toEqual([0, rows('first', 'c')]);
  });

  test('follows a job that is renamed as it gets a data branch', async () => {
    const world = await freshWorld({ [FILE]: rows('first') });
    await refusedRun(world, adding('a', PLAIN));
    world.remote.commit({ '.github/workflows/watch.yml': null });

    const { code } = await runDeclared(world, adding('b', ON_DATA), { workflow: 'renamed.yml' });

    expect([code, world.remote.read(FILE, 'data'), world.remote.rescues()]).toEqual([0, rows('first', 'a', 'b'), []]);
  });

  test('is not landed on main by another job, once its own has a data branch', async () => {
    const world = await freshWorld({ [FILE]: rows('first') });
    await refusedRun(world, adding('a', PLAIN));
    declare(world, idle(ON_DATA));

    await runDeclared(world, { run: 'true' }, { workflow: 'other.yml' });
    await runDeclared(world, adding('b', ON_DATA));

    expect([world.remote.read(FILE), world.remote.read(FILE, 'data')]).toEqual([
      rows('first'),
      rows('first', 'a', 'b'),
    ]);
  });

  test("with a new row follows the queue's file when that is moved, and the row is sent", async () => {
    const { world, platform } = await freshQueue(['a']);
    await refusedRun(world, adding('b', {}, 'posts.jsonl'));
    world.remote.commit({
      'posts.jsonl': null,
      'queues/posts.jsonl': rows('a'),
      [CONFIG]: world.remote.read(CONFIG)?.replace('posts.jsonl', 'queues/posts.jsonl') ?? '',
    });

    const { code } = await runDeclared(world, { run: 'holdfast queue drain posts' });

    expect({ old: world.remote.read('posts.jsonl'), sent: platform.posts }).toEqual({
      old: undefined,
      sent: ['a', 'b'],
    });
    expect([code, world.remote.read('queues/posts.jsonl'), openIssues(world)]).toEqual([0, rows('a', 'b'), []]);
  });

  test('with an edit follows a text file that is moved', async () => {
    const world = await freshWorld({ 'out/note.txt': 'old\n' });
    await refusedRun(world, { ...PLAIN, run: 'echo job > out/note.txt' });
    move(world, 'out/note.txt', 'out/moved.txt');

    await runDeclared(world, idle(PLAIN));

    expect([world.remote.read('out/note.txt'), world.remote.read('out/moved.txt')]).toEqual([undefined, 'job\n']);
    expect(openIssues(world)).toEqual([]);
  });

  test('with a row for a file that a person has deleted is a conflict', async () => {
    const world = await freshWorld({ [FILE]: rows('first') });
    await refusedRun(world, adding('a', PLAIN));
    world.remote.commit({ [FILE]: null });

    await runDeclared(world, idle(PLAIN));
    expect(world.remote.read(FILE)).toBeUndefined();

    await paste(world, /recover --apply .*--prefer rescue/);
    await runDeclared(world, idle(PLAIN));
    expect([world.remote.read(FILE), openIssues(world)]).toEqual([expect.stringContaining(rows('a')), []]);
  });
});
