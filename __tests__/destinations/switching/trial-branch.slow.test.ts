import { describe, expect, test } from '@jest/globals';
import { drain, freshQueue, passHours } from '../../effects/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { rows } from '../delivery/rows.js';
import { tagged } from '../delivery/scenarios.js';
import { adding, declare, FILE, idle, openIssues, PLAIN, runDeclared, SECOND_BRANCHES } from './scenarios.js';

const TRIAL = { branch: 'trial', event: 'workflow_dispatch' };

describe.each(SECOND_BRANCHES)('a run with $name that is dispatched on a trial branch', ({ place, branch }) => {
  test.each([
    ['before', []],
    ['after', ['a']],
  ])("%s the job's first run on main is a dry run, and halts nothing", async (_name, earlier) => {
    const world = await freshWorld({ [FILE]: rows('first') });
    declare(world, adding('a', place));
    for (const id of earlier) await runDeclared(world, adding(id, place));
    world.remote.git('branch', 'trial', 'main');
    const before = world.remote.git('for-each-ref');

    const { code, outputs, warnings } = await runDeclared(world, adding('trial', place), TRIAL);

    expect([code, outputs.outcome, warnings.length > 0]).toEqual([0, 'previewed', true]);
    expect(world.remote.git('for-each-ref')).toBe(before);
    const real = await runDeclared(world, adding('b', place));
    expect([real.code, world.remote.read(FILE, branch)]).toEqual([0, rows('first', ...earlier, 'b')]);
    expect(openIssues(world)).toEqual([]);
  });

  test('writes when `branch` asks for it', async () => {
    const world = await freshWorld({ [FILE]: rows('first') });
    world.remote.git('branch', 'trial', 'main');

    const { code } = await runDeclared(world, adding('a', { ...place, branch: 'trial' }), TRIAL);

    expect([code, world.remote.read(FILE, branch)]).toEqual([0, rows('first', 'a')]);
  });
});

test('a plain job on a trial branch writes that branch, and moves no tag', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  const place = { ...PLAIN, tag: '+latest' };
  await runDeclared(world, adding('a', place));
  world.remote.git('branch', 'trial', 'main');

  const { code } = await runDeclared(world, adding('trial', place), TRIAL);

  expect([code, world.remote.read(FILE, 'trial')]).toEqual([0, rows('first', 'a', 'trial')]);
  expect(tagged(world, 'latest')).toBe(world.remote.tip());
});

test("a trial opens no issue about its copy of main's records", async () => {
  const { world, platform } = await freshQueue(['a']);
  platform.treat = () => 'drop';
  await drain(await world.job());
  passHours(world, 2);
  world.remote.git('branch', 'trial', 'main');

  const { warnings } = await runDeclared(world, idle(PLAIN), TRIAL);

  expect([warnings.join(), openIssues(world)]).toEqual([expect.stringContaining('held:posts'), []]);
});
