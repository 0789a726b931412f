import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { secretVariables } from '../../../src/config/secret-variables.js';
import { didYouMean, lastPrinted, outputMask, withoutCredentials } from '../../../src/system/messages/index.js';
import { expression } from '../../rig/act/caller.js';
import { SEEDED } from '../../tables/merge/versions.js';

const randomText = (alphabet: string, length: number) =>
  fc
    .noBias(fc.array(fc.constantFrom(...alphabet), { minLength: length, maxLength: length }))
    .map((letters) => letters.join(''));
const BASE62 = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

test.each([
  ['hex', randomText('0123456789abcdef', 32)],
  ['letters and digits', randomText(BASE62, 40)],
  ['base64url', randomText(`${BASE62}-_`, 64)],
])('a random token of %s is known by its shape', (_name, token) => {
  fc.assert(
    fc.property(token, (value) => void expect(withoutCredentials(`got ${value}.`)).toBe('got ***.')),
    SEEDED,
  );
});

test.each([
  'at getElementsByTagNameNS (/home/runner/work/data/data/node_modules/jsdom/lib/Document.js:120:14)',
  'requests.exceptions.ConnectionError: HTTPSConnectionPool(host=api.example.com, port=443)',
  'No file wildfire-perimeters-2026-07-14.geojson at 2026-07-14T08:00:00Z',
  'Unexpected token: identifier, in status 114766523981234567',
])('%s is left readable', (line) => {
  expect(withoutCredentials(line)).toBe(line);
});

test("a secret address or handle does not cost an output its service's name", () => {
  const output = 'https://example.com/post/1 at://did:plc:x/app.bsky.feed.post/3k by other.bsky.social';

  expect(outputMask(['mona.lisa@example.com', 'mybot.bsky.social', 'https://example.com/hook/k9Xw2LmP'])(output)).toBe(
    output,
  );
});

test.each([
  ['API_KEY', 'known'],
  ['GH_TOKEN', 'known'],
  ['DB_PASSWORD_2', 'known'],
  ['AWS_SECRET_ACCESS_KEY', 'known'],
  ['SORT_KEY', 'suspected'],
  ['TOKEN_URL', 'suspected'],
  ['NEXT_PUBLIC_API_KEY', 'suspected'],
  ['NEXT_PAGE_TOKEN', 'suspected'],
  ['PRE_HOOK', 'suspected'],
  ['REGION', undefined],
])('the variable %s is %s', (name, kind) => {
  const sorted = Object.entries(secretVariables({ [name]: 'some-value' }, {}));

  expect(sorted.find(([, values]) => values.length > 0)?.[0]).toBe(kind);
});

test('each stream has half of the quoted lines, and what the other leaves', () => {
  const lines = (prefix: string, length: number) => Array.from({ length }, (_, n) => `${prefix}${n + 1}`);
  const quoted = (out: number, err: number, most: number) =>
    lastPrinted({ what: '', remedy: '', stdout: lines('o', out), log: lines('e', err) }, most).join(' ');

  expect([quoted(9, 9, 4), quoted(9, 1, 3), quoted(0, 9, 2), quoted(9, 9, 1), quoted(9, 9, 0)]).toEqual([
    'o8 o9 e8 e9',
    'o8 o9 e1',
    'e8 e9',
    'e9',
    '',
  ]);
});

test.each([
  ['lables', 'Did you mean `labels`?'],
  ['automerge', 'Did you mean `auto-merge`?'],
  ['team-reviewers', 'Did you mean `reviewers`?'],
  ['push-to-fork', 'Expected one of labels, reviewers, auto-merge.'],
])('%s is answered with: %s', (typed, answer) => {
  expect(didYouMean(typed, ['labels', 'reviewers', 'auto-merge'])).toBe(answer);
});

test.each([
  ['https://hooks.example/services/T01/B02/k9Xw2LmPv4TtB8kR3nVq', 'https://city.example/rest/services/Fires/0'],
  ['https://ping.example/k9Xw2LmPv4TtB8kR3nVq/california-wildfires', '{"state":"california"}'],
  ['https://api.example/v2/observations?key=k9Xw2LmPv4TtB8kR3nVq', '/v2/observations/17'],
  ['id=k9Xw2LmPv4TtB8kR3nVq; tz=America/New_York; seen=1767225600', '["America/New_York",1767225600]'],
])('of %s, output loses a piece of the key and keeps the ordinary words', (secret, output) => {
  expect(outputMask([secret])(`${output} Xw2LmPv4TtB8`)).toBe(`${output} ***`);
});

test.each([
  ['postgres://mona:Tq7hush@db.example/data', 'known'],
  ['sk-k9Xw2LmPv4TtB8kR3nVq', 'known'],
  ['mybot2026.bsky.social', 'suspected'],
])('%s, which the workflow takes from `secrets` under any name, is %s', (value, kind) => {
  const workflow = `env:\n  SERVICE: ${expression('secrets.SERVICE')}\n`;

  expect(secretVariables({ SERVICE: value }, {}, workflow)[kind]).toEqual([value]);
});

test.each(['', 'token=', 'Authorization: '])('a word of many megabytes after %j is masked', (start) => {
  expect(withoutCredentials(start + 'aB3'.repeat(4e6))).toBe(`${start}***`);
});
