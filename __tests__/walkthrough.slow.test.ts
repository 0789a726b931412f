import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { freshWorld } from './rig/fresh.js';
import { blocksOf } from './rig/manual.js';

const PAGE = 'docs/walkthrough.md';

test('the walk-through goes as its page says', async () => {
  const world = await freshWorld();
  const { run } = parse([...blocksOf(PAGE).values()].flat().join('')).jobs.watch.with;
  const dispatch = (code = 0) => world.run({ run, env: `CODE=${code}` });
  const issues = () => world.api.issues.map(({ state }) => state);
  const quoted = [...blocksOf(PAGE, 'text').values()].flat();
  const expectNextQuoteIn = (text = '') => {
    for (const line of `${quoted.shift()}`.trim().split('\n')) expect(text).toContain(line);
  };

  expectNextQuoteIn((await dispatch()).summary);
  expect(world.remote.subjects()[0]).toBe('Update from watch');

  expectNextQuoteIn((await dispatch(3)).summary);
  expectNextQuoteIn(world.api.issues[0]?.title);
  await dispatch();
  expect(issues()).toEqual(['closed']);

  world.git.rules.ruleset = ['main'];
  expectNextQuoteIn((await dispatch()).errors.join('\n'));
  expect(issues()).toEqual(['closed', 'open']);

  world.git.rules.ruleset = [];
  expectNextQuoteIn((await dispatch()).log);
  expect([issues(), world.remote.rescues(), quoted]).toEqual([['closed', 'closed'], [], []]);
  expect(world.remote.read('runs.jsonl')?.match(/\d+/g)).toEqual(['1001', '1002', '1003', '1004', '1005']);
});
