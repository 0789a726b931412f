// Without `run` or `wrap`, the earlier steps have read main's files, and not those of the destination.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  FILE,
  HEAD,
  idle,
  lastStep,
  move,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  runDeclared,
  SECOND_BRANCHES,
} from './scenarios.js';

const STATUS = 'out/status.txt';
const SNAPSHOT = 'out/snapshot.json';

describe.each(SECOND_BRANCHES)('a last step with $name', ({ place, branch }) => {
  test("lands a `generated` file that equals main's copy", async () => {
    const world = await freshWorld({ [STATUS]: 'up\n' });
    const write = (status: string) => lastStep(world, { ...place, generated: STATUS }, `echo ${status} > ${STATUS}`);
    await write('down');

    const { code, outputs } = await write('up');

    // A pull request that no longer differs from main loses its branch.
    const holder = world.remote.branches().includes(branch) ? branch : 'main';
    expect([code, world.remote.read(STATUS, holder), world.pulls.open()]).toEqual([0, 'up\n', []]);
    expect(outputs.sha).toBe(world.remote.tip(holder));
  });

  test('leaves alone a `generated` file that the earlier steps did not write', async () => {
    const world = await freshWorld({ [STATUS]: 'up\n' });
    const inputs = { ...place, generated: STATUS };
    await lastStep(world, inputs, `echo down > ${STATUS}`);

    const { code } = await lastStep(world, inputs, append('a', FILE));

    expect([code, world.remote.read(STATUS, branch)]).toEqual([0, 'down\n']);
  });

  test('merges the rows that were appended to JSONL and CSV', async () => {
    const world = await freshWorld({ [FILE]: rows('first'), 'out/ids.csv': 'id\nfirst\n' });

    for (const id of ['a', 'b'])
      expect((await lastStep(world, place, `${append(id, FILE)}; echo ${id} >> out/ids.csv`)).code).toBe(0);

    expect([world.remote.read(FILE, branch), world.remote.read('out/ids.csv', branch)]).toEqual([
      rows('first', 'a', 'b'),
      'id\nfirst\na\nb\n',
    ]);
  });

  test.each([
    ['has none', {}],
    ['has an empty one', { [SNAPSHOT]: '[]\n' }],
  ])('blends no two snapshots where main %s, and says to list the file in `generated`', async (_name, files) => {
    const world = await freshWorld({ [FILE]: rows('first'), ...files });
    const write = (id: string, more = {}) =>
      lastStep(world, { ...place, ...more }, `echo '[{"id":"${id}"}]' > ${SNAPSHOT}`);
    const landed = () => JSON.parse(world.remote.read(SNAPSHOT, branch) ?? '');
    await write('old');

    const { code, errors, outputs } = await write('new');

    expect([landed(), code, outputs.outcome]).toEqual([[{ id: 'old' }], 1, 'rescued']);
    expect(errors.join()).toContain('`generated`');
    expect(openIssues(world).join()).toContain(SNAPSHOT);
    expect([(await write('newer', { generated: SNAPSHOT })).code, landed()]).toEqual([0, [{ id: 'newer' }]]);
  });

  test('blends no two versions of a text file, even where their lines would merge', async () => {
    const page = (top: string, bottom: string) => `${top}\n1\n2\n3\n4\n${bottom}\n`;
    const world = await freshWorld({ [STATUS]: page('up', 'up') });
    await lastStep(world, place, `printf '${page('down', 'up')}' > ${STATUS}`);

    const { code } = await lastStep(world, place, `printf '${page('up', 'down')}' > ${STATUS}`);

    expect([world.remote.read(STATUS, branch), code]).toEqual([page('down', 'up'), 1]);
  });
});

test.each([
  ['has written', `echo up > ${STATUS}`, 'up\n'],
  ['has left alone', 'true', 'down\n'],
])('a last step that %s a generated file, just as main has it, lands an older rescue', async (_, script, status) => {
  const world = await freshWorld({ [STATUS]: 'up\n' });
  const inputs = { ...PLAIN, generated: STATUS };
  world.git.rules.protect = ['main'];
  await lastStep(world, inputs, `echo down > ${STATUS}`);
  world.git.rules.protect = [];

  const { code } = await lastStep(world, inputs, script);

  expect([code, world.remote.read(STATUS), world.remote.rescues()]).toEqual([0, status, []]);
});

test("a re-run's last step that fails to fetch main does not take the old commit's copies over", async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  const sha = world.remote.tip();
  move(world, FILE, 'out/new.jsonl');
  await runDeclared(world, idle(ON_DATA));
  const job = await world.job({ sha, attempt: 2 });
  await job.sh(append('b', FILE));
  // The server cannot tell which ref a fetch is for, so git itself fails the first two fetches of main.
  const wrapper = `#!/bin/sh
case "$*" in *--deepen*) ;; *fetch*+refs/heads/main:*)
  if mkdir '${world.dir}/first' 2>/dev/null || mkdir '${world.dir}/second' 2>/dev/null; then
    echo 'fatal: unable to access the remote: The requested URL returned error: 500' >&2; exit 128
  fi;;
esac
exec '${execSync('command -v git').toString().trim()}' "$@"
`;
  writeFileSync(join(world.dir, 'bin', 'git'), wrapper, { mode: 0o755 });

  await job.step({ ...ON_DATA, 'push-retries': '1' });

  expect([FILE, 'out/new.jsonl'].map((path) => world.remote.read(path, 'data'))).toEqual([
    undefined,
    rows('first', 'a', 'b'),
  ]);
});

test('a last step that writes a generated file just as the data branch has it outlasts an older rescue', async () => {
  const world = await freshWorld({ [STATUS]: 'up\n' });
  const inputs = { ...ON_DATA, generated: STATUS };
  await lastStep(world, inputs, `echo slow > ${STATUS}`);
  world.git.rules.protect = ['data'];
  await lastStep(world, inputs, `echo down > ${STATUS}`);
  world.git.rules.protect = [];

  const { code } = await lastStep(world, inputs, `echo slow > ${STATUS}`);

  expect([code, world.remote.read(STATUS, 'data')]).toEqual([0, 'slow\n']);
});

test("left work that lands only at the second try does not replace a last step's snapshot", async () => {
  const world = await freshWorld({ [FILE]: rows('first'), [STATUS]: 'up\n' });
  const generating = { generated: STATUS, 'push-retries': '1' };
  await runDeclared(world, { ...ON_DATA, ...generating, run: `${append('a', FILE)}; echo down > ${STATUS}` });
  let faults = 2;
  world.git.onPush = ({ refs }) => (refs.includes(`refs/heads/${HEAD}`) && faults-- > 0 ? 'error-500' : undefined);

  const { code } = await lastStep(world, { ...PROPOSING, ...generating }, `${append('b', FILE)}; echo up > ${STATUS}`);

  expect([FILE, STATUS].map((path) => world.remote.read(path, HEAD))).toEqual([rows('first', 'b', 'a'), 'up\n']);
  expect(code).toBe(0);
});
