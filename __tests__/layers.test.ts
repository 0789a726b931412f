import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@jest/globals';

const LAYERS = [
  ['action', 'cli', 'library'],
  ['run'],
  ['setup'],
  ['health', 'alerts'],
  ['effects'],
  ['land'],
  ['state'],
  ['git', 'github'],
  ['config', 'process', 'http'],
  ['merge', 'records'],
  ['messages'],
];

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
const imports = files.flatMap((file) =>
  [...readFileSync(`src/${file}`, 'utf8').matchAll(/\b(?:from |import ?\(?|require\()'([^'\s]+)'/g)].map(
    ([, target = '']) => ({ file, target }),
  ),
);
const folderOf = (file: string) => file.split(/[/.]/)[0] ?? '';
const depthOf = (file: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)));

test('every source file belongs to a layer', () => {
  expect(files.filter((file) => depthOf(file) < 0)).toEqual([]);
});

test('no import points up', () => {
  const internal = imports
    .filter(({ target }) => target.startsWith('.'))
    .map(({ file, target }) => ({ file, target: posix.join(posix.dirname(file), target) }))
    .filter(({ target }) => !target.startsWith('../'));

  expect(internal).not.toEqual([]);
  expect(internal.filter(({ file, target }) => depthOf(target) < depthOf(file))).toEqual([]);
});

test('only src/process starts processes', () => {
  const spawners = imports.filter(({ target }) => /^(node:)?child_process$/.test(target));

  expect([...new Set(spawners.map(({ file }) => folderOf(file)))]).toEqual(['process']);
});

test("only src/http calls Node's `fetch`, which ignores a proxy", () => {
  const callers = files.filter((file) => /(?<![\w.]|async )fetch\(/.test(readFileSync(`src/${file}`, 'utf8')));

  expect(callers.filter((file) => folderOf(file) !== 'http')).toEqual([]);
});
