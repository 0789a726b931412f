import { expect, test } from '@jest/globals';
import { submit } from '../../cli/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import {
  adding,
  FILE,
  idle,
  lastStep,
  ON_DATA,
  openIssues,
  PLAIN,
  PROPOSING,
  paste,
  runDeclared,
} from './scenarios.js';

const STATUS = 'out/status.txt';

test('later work stays in the alert once the first question is answered, although the next run can push nothing', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, adding('b', PROPOSING));
  await lastStep(world, PLAIN, append('c', FILE));
  await paste(world, /--apply files-of-data/);
  world.git.rules.readOnly = true;

  await lastStep(world, PLAIN, append('d', FILE));

  expect(openIssues(world)).toContainEqual(expect.stringContaining('pull request 1'));
});

test('a question about left work names an edited copy too, and offers a line that lists both', async () => {
  const world = await freshWorld({ [FILE]: rows('first'), 'out/more.jsonl': rows('first') });
  await runDeclared(world, adding('a', ON_DATA, 'out/more.jsonl'));
  await runDeclared(world, adding('b', PROPOSING));
  world.remote.commit({ 'out/more.jsonl': rows('first', 'by-hand') });

  const { errors } = await runDeclared(world, idle(ON_DATA));
  const { log } = await paste(world, /^holdfast recover --data-branch data$/);

  expect(errors.join()).toMatch(/pull request 1.*main has an edit of out\/more.jsonl/);
  expect(log.match(/^files-of-\w+/gm)).toEqual(['files-of-holdfast', 'files-of-main']);
});

test("a last step's lines allow for the rescue that it lands after its own result", async () => {
  const world = await freshWorld({ [FILE]: rows('first'), [STATUS]: 'up\n' });
  await lastStep(world, ON_DATA, `echo down > ${STATUS}`);
  world.git.rules.protect = ['main'];
  await lastStep(world, PLAIN, `echo slow > ${STATUS}`);
  world.git.rules.protect = [];
  await lastStep(world, PLAIN, append('a', FILE));

  await paste(world, /--apply files-of-data/);

  expect(world.remote.read(STATUS)).toBe('down\n');
});

test('a pull request keeps the rows that it took from a data branch whose work was then discarded', async () => {
  const world = await freshWorld({ [FILE]: rows('first') });
  await runDeclared(world, adding('a', ON_DATA));
  await runDeclared(world, adding('b', PROPOSING));
  const { log } = await submit(world, 'holdfast recover');
  await submit(world, `holdfast recover --discard ${log.match(/^files-of-data\S+/m)}`);
  await runDeclared(world, idle(ON_DATA));

  await paste(world, /--apply files-of-holdfast/);

  expect(world.remote.read(FILE, 'data')).toBe(rows('first', 'a', 'b'));
});
