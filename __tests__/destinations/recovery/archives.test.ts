import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append } from '../delivery/rows.js';
import { archivedRun } from '../delivery/scenarios.js';
import { adding, CONTENT, shelve, tarball } from './tarballs.js';

test('nothing in an archive writes outside the workspace or into .git', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const outside = join(world.dir, 'outside');
  mkdirSync(outside);
  const hostile = {
    parent: adding('../../outside/planted'),
    absolute: adding(join(outside, 'planted')),
    hook: adding('.git/hooks/planted'),
    folded: adding('.GIT/hooks/planted'),
    record: adding('a', { records: { '.holdfast/ledger/../../planted.jsonl': ['{}'] } }),
  };
  const strays = [
    { path: 'tree/link', linkpath: outside },
    { path: 'tree/link/planted', text: CONTENT },
    { path: 'lfs-../../outside/planted', text: CONTENT },
  ];
  shelve(job, Object.fromEntries(Object.entries(hostile).map(([name, members]) => [name, tarball(members)])));
  shelve(job, { honest: tarball([...strays, ...adding('honest.txt')]) });

  const { code, warnings } = await job.step({ run: 'true' });

  expect(code).toBe(0);
  for (const name of Object.keys(hostile))
    expect(warnings.join('\n')).toMatch(RegExp(`${name}.tar.gz.*cannot be read`));
  expect([join(outside, 'planted'), join(job.workspace, '.git/hooks/planted')].filter(existsSync)).toEqual([]);
  expect(world.remote.files().filter((path) => !path.startsWith('.holdfast/'))).toEqual(['README.md', 'honest.txt']);
});

test('a cut-off artifact is named until a person discards it', async () => {
  const world = await freshWorld();
  const { job } = await archivedRun(world, { run: append('a') });
  const { id, file = '' } = world.artifacts.all[0] ?? {};
  job.write({ [file]: readFileSync(file).subarray(0, 200) });

  const { warnings } = await job.step({ run: 'true' });
  const env = { GH_TOKEN: world.token };
  await job.cli(['recover', '--discard', `artifact-${id}`], { env });

  expect(warnings.join()).toMatch(RegExp(`artifact-${id}.*cannot be read`));
  expect(JSON.parse((await job.cli(['recover', '--json'], { env })).stdout)).toEqual([]);
});
