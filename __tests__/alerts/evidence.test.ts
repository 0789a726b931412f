import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { outputMask, withHostsOnly, withoutCredentials } from '../../src/system/messages/index.js';
import { freshWorld } from '../rig/fresh.js';
import { SEEDED } from '../tables/merge/versions.js';
import { everythingTold, webhookIn } from './listeners.js';
import { quoting } from './scenarios.js';

test('the end of both streams is in the summary, and reaches an issue and a webhook only as far as `log-lines` says', async () => {
  const world = await freshWorld();
  const hook = await webhookIn(world);
  const run =
    'echo printed; seq -f line-%g 100 >&2; printf "\\033[31mKeyError: price\\033[0m\\n" > /dev/stderr; exit 1';

  const { summary } = await world.run({ ...hook.inputs, run });
  expect(summary).toMatch(/```text\nprinted\nline-83\n.*line-100\nKeyError: price\n```/s);
  expect(everythingTold(world, hook.received)).not.toMatch(/line-|KeyError/);

  world.remote.commit(quoting(2));
  await world.run({ ...hook.inputs, run }, { workflow: 'other.yml' });
  expect(world.api.issues[1]?.body).toContain('```text\nprinted\nKeyError: price\n```');
  expect(JSON.parse(hook.received[1].body)).toMatchObject({
    log: ['printed', 'KeyError: price'],
    text: expect.stringContaining('```\nprinted\nKeyError: price\n```'),
  });
});

describe('masking', () => {
  test('leaves no ten characters of a secret, wherever it is cut', () => {
    const secret = fc.stringMatching(/^[A-Za-z0-9/+_-]{12,40}$/);
    fc.assert(
      fc.property(secret, fc.nat(2), fc.nat(2), (value, from, to) => {
        expect(outputMask([value])(`(${value.slice(from && 1, to ? -1 : undefined)})`)).toBe('(***)');
      }),
      SEEDED,
    );
  });

  test.each([
    ['GET https://u:p@h.example/a?b=c failed', 'GET https://h.example/a failed', 'GET https://h.example failed'],
    ['https://h.example/a?token.', 'https://h.example/a', 'https://h.example'],
    ['with url: /v1/x?key=abc (Caused by', 'with url: /v1/x (Caused by', 'with url: /v1/x (Caused by'],
    ['***/path/key answered 404.', '***/path/key answered 404.', '*** answered 404.'],
    ['Did you mean `posts`? See a/b.', 'Did you mean `posts`? See a/b.', 'Did you mean `posts`? See a/b.'],
  ])('%s', (text, inLog, inError) => {
    expect({ inLog: withoutCredentials(text), inError: withHostsOnly(text) }).toEqual({ inLog, inError });
  });
});
