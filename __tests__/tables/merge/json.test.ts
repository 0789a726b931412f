import { expect, test } from '@jest/globals';
import { MAX_JSON_BYTES } from '../../../src/tables/merge/bytes.js';
import { MAX_JSON_DEPTH, mergeJson } from '../../../src/tables/merge/json.js';
import { shown, versions } from './versions.js';

const tabbed = (...values: number[]) => `${JSON.stringify({ seen: values }, null, '\t')}\n`.replaceAll('\n', '\r\n');

test.each([
  ['an indented array that both extend keeps its layout', tabbed(1), tabbed(1, 2), tabbed(1, 3), tabbed(1, 2, 3)],
  ['an empty array takes the layout of its additions', tabbed(), tabbed(2), tabbed(3), tabbed(2, 3)],
  ['a drained element stays gone', '[1]', '[]', '[1,2]', '[2]'],
  ['keys keep their order', '{"9":1,"1":1}', '{"9":2,"1":1}', '{"9":1,"1":3}', '{"9":2,"1":3}'],
  [
    'numbers and escapes keep their spelling',
    '[1.50]',
    '[1.50,1234567890123456781]',
    '[1.50,1234567890123456782,"\\u00e9é"]',
    '[1.50,1234567890123456781,1234567890123456782,"\\u00e9é"]',
  ],
  ['elements with an id merge by key', '[{"id":1}]', '[{"id":1,"a":1}]', '[{"id":1,"b":2}]', '[{"id":1,"a":1,"b":2}]'],
  ['a file that both made', '', '{"a":1}', '{"b":2}', '{"a":1,"b":2}'],
  ['indenting is no edit', '{"a":[1]}', '{"a": [ 1 ]}', '{"b":2}', '{"b":2}'],
  ['a byte order mark stays', '\uFEFF[]', '\uFEFF[1]', '\uFEFF[2]', '\uFEFF[1,2]'],
  ['two values conflict', '{"a":{"n":1}}', '{"a":{"n":2}}', '{"a":{"n":3}}', 'conflict: $.a.n was changed in two ways'],
  ['an edit and a removal conflict', '{"a":1}', '{}', '{"a":2}', 'conflict: $.a was changed in two ways'],
  [
    'elements without ids are not blended',
    '[{"a":1}]',
    '[{"a":2}]',
    '[{"a":1,"b":1}]',
    'conflict: $[] was changed in two ways',
  ],
  ['a cut-off version conflicts', '[1]', '[1,2]', '[1,', 'conflict: one version is not valid JSON'],
])('%s', (_name, base, ours, theirs, merged) => {
  expect(shown(mergeJson(versions(base, ours, theirs)))).toBe(merged);
});

test('a preference settles only the value in dispute', () => {
  const sides = versions('{"n":1}', '{"n":2,"a":1}', '{"n":3,"b":1}');

  expect(shown(mergeJson(sides, 'theirs'))).toBe('{"n":3,"a":1,"b":1}');
  expect(shown(mergeJson(sides, 'ours'))).toBe('{"n":2,"a":1,"b":1}');
});

test('nesting merges up to its limit, and conflicts past it without overflowing the stack', () => {
  const nested = (depth: number, inner: string) => `${'{"a":'.repeat(depth - 1)}[${inner}]${'}'.repeat(depth - 1)}`;
  const mergeAt = (depth: number) =>
    shown(mergeJson(versions(nested(depth, ''), nested(depth, '1'), nested(depth, '2'))));

  expect(mergeAt(MAX_JSON_DEPTH)).toBe(nested(MAX_JSON_DEPTH, '1,2'));
  for (const depth of [MAX_JSON_DEPTH + 1, 50_000]) expect(mergeAt(depth)).toMatch(/^conflict: .*100 levels/);
});

test('a file past the size limit conflicts', () => {
  expect(shown(mergeJson(versions('[]', '[1]', `[2${' '.repeat(MAX_JSON_BYTES)}]`)))).toMatch(/^conflict: .*20 MB/);
});
