import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rowJson } from '../../src/tables/edit-table.js';
import { FilePattern } from '../../src/tables/file-pattern.js';
import { waitingFor } from '../../src/tables/readiness.js';
import { readRowFiles, rowFileText } from '../../src/tables/row-files.js';
import { SEEDED } from './merge/versions.js';

/** The row as JSON, or why there is none. */
function read(content: string | Buffer, path = 'drafts/launch.md') {
  const [{ fields, flaw }] = readRowFiles(new FilePattern('drafts/*'), [{ path, content: Buffer.from(content) }]).rows;
  return fields ? rowJson(fields) : flaw;
}

const CLEAN = '---\ndate: 2026-07-01 08:00\ntags: [a, é]\napproved: true\n---\n\nOne\n\n---\n\nTwo\n';

test.each([
  ['as it is', CLEAN],
  ['with a byte order mark', `\uFEFF${CLEAN}`],
  ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['with CR', CLEAN.replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['below a blank line', `\n${CLEAN}`],
  ['with spaces after the fences', CLEAN.replace('---', '--- ').replace('true\n---', 'true\n---\t')],
  ['ended by dots', CLEAN.replace('true\n---', 'true\n...')],
  ['with no last line end', CLEAN.trimEnd()],
  ['with quotes, capitals and a comment', CLEAN.replace(/2026.*/, '"$&"').replace('true', 'TRUE # by Mona')],
])('a draft that is saved %s is the same row', (_how, content) => {
  expect(read(content)).toBe(
    '{"date":"2026-07-01 08:00","tags":["a","é"],"approved":true,"body":"One\\n\\n---\\n\\nTwo","id":"launch"}',
  );
});

test.each([
  [
    '---\nid: 1.10\nzip: 01234\ntel: +4930\nlang: no\n---',
    '{"id":1.10,"zip":"01234","tel":"+4930","lang":"no","body":""}',
  ],
  ['---\n---\nText', '{"body":"Text","id":"launch"}'],
  ['---\nID:\nbody: Kept\n---\n', '{"ID":"launch","body":"Kept"}'],
  ['    code\n', '{"body":"    code","id":"launch"}'],
])('%j is %s', (content, row) => {
  expect(read(content)).toBe(row);
});

test.each(
  [
    ['---\napproved: false\n\nText', 'has no end'],
    ['+++\napproved = false\n+++\nText', 'must be YAML'],
    ['---js\n{ a: process.exit() }\n---\nText', 'must be YAML'],
    ['—\napproved: false\n—\nText', 'must be YAML'],
    ['---\napproved:true\n---\nText', 'not lines of `name: value`'],
    ['\n---\napproved: false\napproved: true\n---\nText', 'line 4 is not valid YAML (Map keys must be unique'],
    ['---\na: &a [*a]\n---', 'cannot be read'],
    [`---\na: ${'['.repeat(300)}${']'.repeat(300)}\n---`, 'nests more than'],
    [`---\na: ${'['.repeat(15_000)}${']'.repeat(15_000)}\n---`, 'nests more than'],
    [`---\na:\n${'- '.repeat(15_000)}\n---`, 'nests more than'],
    [`---\na: ${'x'.repeat(40_000)}\n---`, 'longer than 32,000 characters'],
    [' \n', 'it is empty'],
  ].map(([content, flaw]) => [content.slice(0, 40), flaw, content]),
)('%j is refused: %s', (_start, flaw, content) => {
  expect(read(content)).toMatch(flaw);
});

test('a row that is written as a file is read back the same', () => {
  const tricky = fc.constantFrom(
    '007',
    '1e3',
    'true',
    'null',
    '---',
    'a\n---\nb',
    '...',
    'a\u2028---\u2028b',
    ' a',
    'a: b',
    '#',
    '*',
    '2026-07-01',
  );
  const text = fc.oneof(tricky, fc.string({ unit: 'grapheme' }));
  const fields = fc.dictionary(
    fc.oneof(tricky, fc.stringMatching(/^x[a-z]*$/)),
    fc.oneof(text, fc.boolean(), fc.array(text)),
  );
  const property = fc.property(fields, fc.constantFrom('a.md', 'a.json'), (others, path) => {
    const row = { ...others, id: 'x', body: '---\nText' };
    expect(JSON.parse(read(rowFileText(path, row), path))).toEqual(row);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test.each([
  [true, ['TRUE', ' true ', 'Yes', '1', '1.0', true], ['', 'FALSE', 'no', '0', 'truely', null, ['true']]],
  [false, ['FALSE', 'no', '0', false], ['', 'TRUE', null]],
  ['Approved', ['approved ', 'APPROVED'], ['not approved', '']],
  [2, ['2', '2.0'], ['', '20']],
  ['', ['', null], ['held']],
])('`ready` with %j takes %j and not %j', (wanted, matching, others) => {
  const isReady = (value: unknown) => waitingFor({ ok: wanted }, { OK: value }) === undefined;

  expect([...matching, ...others].filter(isReady)).toEqual(matching);
});
