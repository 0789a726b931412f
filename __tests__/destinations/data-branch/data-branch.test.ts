import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { adding, FILE, ON_DATA } from './on-data-branch.js';

test("it starts as an orphan of the files in `paths`, and later runs get main's code with its files", async () => {
  const world = await freshWorld({ [FILE]: rows('first'), 'out/kept.txt': 'kept\n' });
  const { remote } = world;
  world.git.rules.ruleset = ['main'];
  await world.run(adding('a'));
  remote.commit({ 'job.sh': 'echo unreviewed' }, { branch: 'data' });
  const main = remote.commit({ 'job.sh': `${append('b', FILE)}\n` });

  const { code, outputs, warnings, job } = await world.run({ ...ON_DATA, run: 'sh job.sh' });

  expect({ code, warnings, outcome: outputs.outcome, sha: outputs.sha }).toEqual({
    code: 0,
    warnings: [],
    outcome: 'pushed',
    sha: remote.tip('data'),
  });
  expect(remote.read(FILE, 'data')).toBe(rows('first', 'a', 'b'));
  expect(remote.files('data^^')).toEqual([expect.stringMatching(/^\.holdfast\/receipts\//), 'out/kept.txt', FILE]);
  expect({ mergeBase: remote.attempt('merge-base', 'main', 'data'), main: remote.tip() }).toEqual({
    mergeBase: undefined,
    main,
  });
  expect({ head: await job.git('rev-parse', 'HEAD'), status: await job.git('status', '--short') }).toEqual({
    head: main,
    status: '',
  });
});

test("as a last step, `max-shrink` measures from the data branch's version", async () => {
  const world = await freshWorld({ '.gitignore': 'out/\n' });
  const lastStep = async (content: string) => {
    const job = await world.job();
    job.write({ [FILE]: content });
    return (await job.step({ ...ON_DATA, generated: FILE, 'max-shrink': '50%' })).code;
  };

  const codes = [await lastStep(rows('a', 'b')), await lastStep(rows('c', 'd')), await lastStep('')];

  expect({ codes, rows: world.remote.read(FILE, 'data') }).toEqual({ codes: [0, 0, 1], rows: rows('c', 'd') });
});
