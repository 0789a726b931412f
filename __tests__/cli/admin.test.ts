import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseAdminLine } from '../../src/cli/admin-line.js';
import { resolveCommand } from '../../src/effects/resolve.js';
import { choicesIn, issueStates, webhookIn } from '../alerts/listeners.js';
import { story } from '../effects/scenarios.js';
import { ADMIN_FORM, abandoned, effects } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { SEEDED } from '../tables/merge/versions.js';
import { submit } from './scenarios.js';

const RESOLVE = ['queue', 'resolve', 'posts', 'a b', '--as', 'sent'];

test.each([
  "holdfast queue resolve posts 'a b' --as sent",
  ' queue  resolve posts "a b" --as sent\n',
  "`holdfast queue resolve posts 'a b' --as sent`",
  '$ holdfast queue resolve posts a\\ b --as sent',
  'Queue resolve posts “a b” —as sent',
])('%j is read as it was meant', (line) => {
  expect(parseAdminLine(line)).toEqual(RESOLVE);
});

test.each([
  ['', 'no command'],
  ['run -- id', "not an operator's command"],
  ['status; id', "not an operator's command"],
  ['admin status', "not an operator's command"],
  ['recovr', 'Did you mean `recover`?'],
  ['queue drain posts', 'A drain sends rows'],
  ['queue -- drain posts', 'A drain sends rows'],
  ['queue resolve once a --as sent && rm b', 'more than one command'],
  ['queue resolve once a --as pending holdfast queue resolve once a --as sent', 'more than one command'],
  ["queue resolve once 'a --as sent", 'inside a quote'],
])('%j is refused', (line, cause) => {
  expect(() => parseAdminLine(line)).toThrow(cause);
});

test('a command that an alert gives is one line, and names its id exactly', () => {
  const unit = fc.constantFrom(...'a \'"`$\\\n\t#[-;“”\u00a0é🏺', '@here');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 8 }), (id) => {
      const line = resolveCommand('posts', id, 'sent');
      expect(line).not.toMatch(/[\n\t]|```|##\[|@here\b/);
      expect(parseAdminLine(line).filter((word) => !RESOLVE.includes(word) && word !== '--')).toEqual([id]);
    }),
    SEEDED,
  );
});

test('a doubt is settled by a line from its issue, which closes in that run, each time', async () => {
  const world = await freshWorld(ADMIN_FORM);
  const hook = await webhookIn(world);

  for (const [hours, key] of [
    [3, 'two  spaces'],
    [2, 'a `tick` and $(id)'],
  ] as const) {
    world.remote.commit({ ...effects('once', hours * 24, abandoned(key)) });
    await world.run({ ...hook.inputs, run: 'true' });
    const [issue] = world.api.issues;
    expect(issue.body).toContain('/acme/data/actions/workflows/admin.yml)');

    const { code, summary } = await submit(world, Object.values(choicesIn(issue))[0], hook.inputs);

    expect({ code, lastEvent: story(world, 'once').at(-1), issues: issueStates(world) }).toEqual({
      code: 0,
      lastEvent: `sent ${key}`,
      issues: ['closed'],
    });
    expect(summary).toContain(`\n${key} is sent.\n`);
  }
  expect(hook.events()).toEqual(['opened', 'resolved', 'opened', 'resolved']);
});
