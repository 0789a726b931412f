import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { archivedRun, rescuedRun, rivalWinsNextPush } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import type { World } from '../rig/world.js';

const BEFORE = {
  'gone.txt': '1\n',
  'was-file': '2\n',
  'was-folder/inner': '3\n',
  'tool.sh': '4\n',
  '.gitattributes': '*.txt export-ignore\n',
};
const LITTER = String.raw`
  for name in 'a b' -rf '*' ':(top)x' 'q"uote' 'back\slash' 日本語.txt $'new\nline' $'tab\t' $'caf\xe9'; do
    echo "$name" > "./$name"
  done
  echo long > "$(printf 'é%.0s' {1..90})"
  : > empty; printf '\0\1\r\n' > binary; ln -s README.md link; ln -s nowhere dangling; chmod +x tool.sh
  rm -r gone.txt was-file was-folder; mkdir was-file; echo 5 > was-file/inner; echo 6 > was-folder`;

const listing = (world: World) => world.remote.git('ls-tree', 'main').replace(/.*\t\.holdfast\n/, '');

const racedRun: typeof rescuedRun = (world, inputs) => {
  rivalWinsNextPush(world, {});
  return world.run(inputs);
};

test.each([
  ['a rebase', racedRun],
  ['a rescue branch', rescuedRun],
  ['an artifact', archivedRun],
] satisfies [string, typeof rescuedRun][])(
  'odd names, links, modes, deletions and files that become folders land through %s as `git add` sees them',
  async (_name, runIn) => {
    const world = await freshWorld(BEFORE);
    const byHand = await world.job();
    const expected = await byHand.sh(`${LITTER}; git add -A; git ls-tree $(git write-tree)`);

    const { outputs } = await runIn(world, { run: LITTER });
    if (outputs.outcome !== 'pushed') await world.run({ run: 'true' });

    expect(listing(world)).toBe(expected.stdout.trim());
  },
);

test('a long name with a line break comes back from an artifact', async () => {
  const world = await freshWorld();
  const name = `${'title '.repeat(20)}\n.txt`;
  await archivedRun(world, { run: `echo 1 > '${name}'` });

  const { warnings } = await world.run({ run: 'true' });

  expect(warnings).toEqual([]);
  expect(world.remote.files()).toContain(name);
});

test.each([
  ['a folder that became a link', 'mv latest v2; ln -s v2 latest'],
  ['the lock of a git command that was stopped', 'touch .git/index.lock'],
  ['a tracked file that became a pipe', 'rm latest/a; mkfifo latest/a'],
  ['a file whose filter fails', 'git config filter.x.clean false; git config filter.x.required true; echo 1 > a.x'],
])('%s does not cost the job its rows', async (_name, litter) => {
  const world = await freshWorld({ 'latest/a': '1\n', '.gitattributes': '*.x filter=x\n' });

  const { errors } = await world.run({ run: `${append('a')}; ${litter}` });

  expect(world.remote.read('rows.jsonl') ?? errors).toBe(rows('a'));
});

test('what cannot be committed is explained: ignored output, a nested repository, a name that git refuses', async () => {
  const world = await freshWorld({ '.gitignore': '# Output\n*.csv\n' });

  const { outputs, log } = await world.run({
    run: `echo 1 > out.csv; git init -q data/vendor; touch data/vendor/a data/git~1; ${append('a', 'data/rows.jsonl')}`,
    paths: 'out.csv\ndata',
  });

  expect(outputs.outcome).toBe('pushed');
  expect(world.remote.files().filter((path) => path.includes('data'))).toEqual(['data/rows.jsonl']);
  expect(log).toContain('out.csv (.gitignore:2: *.csv)');
  expect(log).toContain('repository of its own: data/vendor/');
  expect(log).toContain('data/git~1');
});

test('a sparse checkout deletes nothing, stays sparse, and lands what it wrote outside its cone', async () => {
  const world = await freshWorld({ 'in/rows.jsonl': rows('a'), 'out/kept.txt': '1\n' });
  const job = await world.job();
  await job.git('sparse-checkout', 'set', 'in');
  world.remote.commit({ 'out/rival.txt': '2\n' });
  rivalWinsNextPush(world, { 'out/kept.txt': '3\n' });

  const { code } = await job.step({ run: `${append('b', 'in/rows.jsonl')}; mkdir new; echo 4 > new/file` });

  expect(code).toBe(0);
  expect(world.remote.files()).toEqual(['README.md', 'in/rows.jsonl', 'new/file', 'out/kept.txt', 'out/rival.txt']);
  expect([job.read('out/kept.txt'), job.read('out/rival.txt')]).toEqual([undefined, undefined]);
});

test('a submodule lands as a commit that it has pushed, and its own litter does not', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const commit = 'git -C sub commit -q --allow-empty -m Next; git -C sub push -q origin main';
  await job.sh('git init -q --bare ../sub.git');
  await job.step({ run: `git clone -q ../sub.git sub; ${commit}; git submodule -q add ./sub sub` });

  const { code } = await job.step({ run: `${commit}; touch sub/litter` });

  expect(code).toBe(0);
  expect(world.remote.git('ls-tree', 'main', 'sub')).toBe(
    `160000 commit ${await job.git('-C', 'sub', 'rev-parse', 'HEAD')}\tsub`,
  );
});

test('no hook runs, and autocrlf converts as it would for git', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('a') });
  const job = await world.job();
  await job.sh(`
    git config core.autocrlf true; git config core.safecrlf true; rm rows.jsonl; git checkout -q rows.jsonl
    for hook in pre-commit pre-push post-checkout post-index-change reference-transaction; do
      printf '#!/bin/sh\ntouch ../hooked; exit 1\n' > .git/hooks/$hook; chmod +x .git/hooks/$hook
    done`);
  rivalWinsNextPush(world, { 'rows.jsonl': rows('a', 'rival') });

  const { code } = await job.step({ run: append('b') });

  expect([code, job.read('../hooked')]).toEqual([0, undefined]);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a', 'rival', 'b'));
  expect(job.read('rows.jsonl')).toBe(rows('a', 'rival', 'b').replaceAll('\n', '\r\n'));
});

test("another user's checkout without a credential works, and neither trust nor token is left behind", async () => {
  const world = await freshWorld();
  const job = await world.job({ credentials: false });
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };

  const { code } = await job.step({ run: `git status; ${append('a')}` }, { env });

  expect([code, world.remote.read('rows.jsonl')]).toEqual([0, rows('a')]);
  expect((await job.sh('git status', env)).stderr).toContain('dubious ownership');
  expect(await job.git('config', '--list')).not.toContain('extraheader');
});
