// The lines for files that a failed job has set aside must work, whatever has become of the branch or the job since.
import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  FILE,
  failAndCrash,
  HEAD,
  idle,
  lastStep,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
  SECOND_BRANCHES,
} from './scenarios.js';

const SNAPSHOT = 'out/snapshot.json';
const GENERATING = { ...PLAIN, generated: SNAPSHOT };
const ASIDE = /--apply \S+-aside/;

const snapshot = (word: string) => `["${word}"]\n`;
const serve = (word: string) => `echo '["${word}"]' > ${SNAPSHOT}`;
const start = () => freshWorld({ [FILE]: rows('first'), [SNAPSHOT]: snapshot('up') });

test("a failed job's rows that a crash has set aside keep the alert open through a good run", async () => {
  const world = await start();
  await failAndCrash(world, ON_DATA, append('a', FILE));

  await world.run(idle(ON_DATA));
  await paste(world, ASIDE);

  expect([world.remote.read(FILE, 'data'), openIssues(world)]).toEqual([rows('first', 'a'), []]);
});

test('a generated table that a crash has set aside keeps no alert open, since the next run writes it again', async () => {
  const world = await start();
  const place = { ...PLAIN, generated: FILE };
  await failAndCrash(world, place, append('a', FILE));
  expect(openIssues(world)).not.toEqual([]);

  await world.run(idle(place));

  expect(openIssues(world)).toEqual([]);
});

test.each([
  ['is generated', GENERATING, /--prefer rescue/, 'down'],
  ['is not generated', PLAIN, /--prefer rescue/, 'slow'],
  ['is not generated', PLAIN, /--prefer branch/, 'down'],
])('rows land with a snapshot that %s, and that a later run has rewritten (%#)', async (_, place, line, word) => {
  const world = await start();
  await failAndCrash(world, place, `${append('a', FILE)}; ${serve('slow')}`);
  // Commits are dated in whole seconds, and the later run has to be the newer one.
  await runDeclared(world, { ...place, run: `sleep 1; ${serve('down')}` });

  await paste(world, line);

  expect([world.remote.read(FILE), world.remote.read(SNAPSHOT)]).toEqual([rows('first', 'a'), snapshot(word)]);
});

test.each(SECOND_BRANCHES)("a failed last step's snapshot lands on $name", async ({ place, branch }) => {
  const world = await start();
  await runDeclared(world, { ...place, run: serve('down') });
  await lastStep(world, place, serve('slow'), 'failure');

  await paste(world, ASIDE);

  expect(world.remote.read(SNAPSHOT, branch)).toBe(snapshot('slow'));
});

test.each([PLAIN, GENERATING])("with %j, a failed job's snapshot lands before an earlier result", async (place) => {
  const world = await start();
  world.git.rules.protect = ['main'];
  await runDeclared(world, { ...place, run: serve('down') });
  await runDeclared(world, { ...place, run: `${serve('slow')}; exit 1` });
  world.git.rules.protect = [];

  await paste(world, ASIDE);

  expect(world.remote.read(SNAPSHOT)).toBe(snapshot('slow'));
});

test.each([PLAIN, GENERATING])('with %j, the line works after that for left work in the same alert', async (place) => {
  const world = await start();
  await runDeclared(world, { ...place, ...PROPOSING, run: serve('down') });
  await lastStep(world, place, serve('slow'), 'failure');

  await paste(world, /--apply files-of-/);
  await paste(world, ASIDE);

  expect(world.remote.read(SNAPSHOT)).toBe(snapshot('slow'));
});

test('files whose artifact is gone can only be discarded', async () => {
  const world = await start();
  await failAndCrash(world, PLAIN, append('a', FILE));
  world.artifacts.all = [];

  await runDeclared(world, idle(PLAIN));
  expect(openIssues(world).join()).not.toContain('--apply');
  await paste(world, /--discard/);

  expect(openIssues(world)).toEqual([]);
});

test('a run that may not list artifacts does not take the files for gone', async () => {
  const world = await start();
  await failAndCrash(world, PLAIN, append('a', FILE));
  const body = { message: 'Resource not accessible by integration' };
  world.api.onCall = ({ path }) => (path.includes('/artifacts') ? { status: 403, body } : undefined);
  await runDeclared(world, idle(PLAIN));
  world.api.onCall = undefined;

  await paste(world, ASIDE);

  expect(world.remote.read(FILE)).toBe(rows('first', 'a'));
});

test("a renamed job's issue can be closed once its files have landed", async () => {
  const world = await start();
  const renamed = { ...idle(PLAIN), job: 'renamed' };
  await failAndCrash(world, PLAIN, append('a', FILE));
  await runDeclared(world, renamed);
  await paste(world, ASIDE);
  for (const issue of world.api.issues) issue.state = 'closed';

  await runDeclared(world, renamed);

  expect(openIssues(world)).toEqual([]);
});

test("rows that a line lands on a renamed job's old head reach its new pull request", async () => {
  const world = await start();
  const renamed = { ...PROPOSING, job: 'renamed' };
  await runDeclared(world, adding('a', PROPOSING));
  await failAndCrash(world, PROPOSING, append('b', FILE));
  await runDeclared(world, adding('c', renamed));

  await paste(world, ASIDE);
  await runDeclared(world, idle(renamed));

  expect(world.remote.read(FILE, 'holdfast/pr/renamed')).toBe(rows('first', 'a', 'c', 'b'));
  expect(world.remote.branches()).not.toContain(HEAD);
});
