import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { defectOf, isRegression } from '../../src/tables/error-page.js';
import { SEEDED } from './merge/versions.js';

const PAGE =
  '<!DOCTYPE html>\n<html lang="en"><head><title>Just a moment...</title></head>\n<body>Wait, please</body></html>\n';
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

function faultIn(path: string, before: string | Buffer, now: string | Buffer) {
  const defect = defectOf(path, Buffer.from(now));
  return defect && isRegression(path, defect, Buffer.from(before)) ? defect.what : undefined;
}

test.each([
  ['a.json', '{}', PAGE, 'an HTML page that says "Just a moment..."'],
  ['A.JSON', '[]', `\uFEFF\r\n  ${PAGE}`, 'an HTML page'],
  ['a.json', utf16('{}'), utf16(PAGE), 'an HTML page'],
  ['a.json', '{"a":1}\n{"a":2}\n', '<h1>502 Bad Gateway</h1>', 'says "502 Bad Gateway"'],
  ['a.json', '{}', '<?xml version="1.0"?><Error><Message>Access Denied</Message></Error>', 'an XML document'],
  ['a.jsonl', '', PAGE, 'an HTML page'],
  ['a.jsonl', '{"id":1}\n', `{"id":1}\n${PAGE}{"id":2}\n`, 'JSON lines with an HTML page that says "Just a'],
  ['a.csv', 'a,b\n1,2\n', PAGE, 'an HTML page'],
  ['a.csv', 'a,b\n1,2\n', '<html><body>Sorry, try later</body></html>', 'an HTML page'],
  ['a.tsv', 'a\tb\n', `<!-- proxy -->\n${PAGE}`, 'an HTML page'],
  ['a.json', '{"a":1}\n', '', 'empty'],
  ['a.json', '\uFEFF[{"a":NaN}]', ' \r\n', 'empty'],
  ['a.json', '// Fires\n[1]', '// Fires\n[1, {"a": {"b": 2}', 'cut off after 27 bytes'],
  ['a.json', '[]', 'Too Many Requests\n', 'plain text'],
  ['a.json', '[]', 'Доступ запрещён', 'plain text'],
  ['a.jsonl', '{}\n', '429 Slow down', 'plain text'],
  ['a.json', 'null', '', 'empty'],
  ['a.json', '{}', '{"a":[1,<br />\n<b>Fatal error</b>', 'cut off'],
  ['a.jsonl', '{}\n', '{}\n  <html></html>', 'JSON lines with an HTML page'],
  ['a.json', '[]', '<h1>429 `slow`\x1b[31m down</h1>', `"429 'slow' down"`],
])('%s that was %j and is %j is a fault', (path, before, now, what) => {
  expect(faultIn(path, before, now)).toContain(what);
});

test.each([
  ['JSON with comments', 'a.json', '{}', '// It\'s "odd" {\n{"a": [1, 2,], /* ] */}\n'],
  ['JSON5', 'a.json', '{}', `{a: 'b', c: [1,]}`],
  ['Julia', 'a.jl', 'x = 1\n', `x = 2\npage = """\n${PAGE}"""\n`],
  ['JSON lines', 'a.json', '{"a":1}\n', '{"a":1}\n{"a":2}\n'],
  ['lines of numbers', 'a.json', '[1]', '1\n2\n'],
  ['JSON lines that were emptied', 'a.json', '{"a":1}\n{"a":2}\n', ''],
  ["Python's words", 'a.json', '{}', '{"a": NaN, "b": -Infinity}'],
  ['a plain value', 'a.json', '{}', 'null'],
  ['HTML in a string', 'a.json', '{}', JSON.stringify(PAGE)],
  ['a file that was never JSON', 'a.json', 'notes', ''],
  ['a page that was one before', 'a.json', '<html>old</html>', PAGE],
  ['a pointer', 'a.json', '{}', 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 2\n'],
  ['nesting without end', 'a.json', '{}', '['.repeat(200_000) + ']'.repeat(200_000)],
  ['an emptied array', 'a.json', '[{"id":1}]', '[]'],
  ['emptied rows', 'a.jsonl', '{"id":1}\n', ''],
  ['an emptied table', 'a.csv', 'id\n1\n', ''],
  ['pages in cells', 'a.csv', 'url,html\n', `url,html\n/a,"${PAGE.replaceAll('"', '""')}"\n`],
  ['a page in the first cell', 'a.csv', '', '<html><body>Hi</body></html>,1\n'],
  ['a quoted page in the first cell', 'a.csv', '', `"${PAGE.replaceAll('"', '""')}",1\n`],
  ['a tag in the first cell', 'a.csv', '', '<b>Name</b>,n\n<p>Hi</p>,1\n'],
  ['a table of tags', 'a.tsv', '', '<html>\t1\n<body>\t1\n'],
])('%s is no fault', (_name, path, before, now) => {
  expect(faultIn(path, before, now)).toBeUndefined();
});

test('a document is whole, and cut off wherever it is cut', () => {
  const document = fc.oneof(fc.array(fc.jsonValue()), fc.dictionary(fc.string(), fc.jsonValue()));
  fc.assert(
    fc.property(document, fc.constantFrom(0, 2), fc.nat(), (value, indent, cut) => {
      const bytes = Buffer.from(JSON.stringify(value, null, indent));
      expect(defectOf('a.json', bytes)).toBeUndefined();
      expect(defectOf('a.json', bytes.subarray(0, 1 + (cut % (bytes.length - 1))))?.kind).toBe('cut off');
    }),
    SEEDED,
  );
});
