import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@jest/globals';

const LAYERS = [
  ['entries'],
  ['action', 'cli', 'library'],
  ['run'],
  ['setup'],
  ['health', 'alerts'],
  ['collect'],
  ['effects'],
  ['destinations'],
  ['changes'],
  ['records', 'git', 'github', 'config', 'tables', 'system'],
];

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
const imports = files.flatMap((file) =>
  [...readFileSync(`src/${file}`, 'utf8').matchAll(/\b(?:from |import ?\(?|require\()'([^'\s]+)'/g)].map(
    ([, target = '']) => ({ file, target }),
  ),
);
const filesWith = (pattern: RegExp) => files.filter((file) => pattern.test(readFileSync(`src/${file}`, 'utf8'))).sort();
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

test('only src/system/process starts processes', () => {
  const spawners = imports.filter(({ target }) => /^(node:)?child_process$/.test(target));

  expect([...new Set(spawners.map(({ file }) => posix.dirname(file)))]).toEqual(['system/process']);
});

test('one file touches the environment, and only the ways in read it into a context', () => {
  expect(filesWith(/\bprocess\.env\b|\benv\b[^=\n]*\} = process\b/)).toEqual(['system/environment.ts']);
  expect(filesWith(/(?<!function )\b(readEnvironment|readContext)\(/)).toEqual([
    'action/steps.ts',
    'cli/main.ts',
    'config/context.ts',
    'library/index.ts',
  ]);
});

test('only a publisher pushes', () => {
  expect(filesWith(/\bremote\.push\(/)).toEqual(['git/publisher.ts']);
});

test("only src/system/http calls Node's `fetch`, which ignores a proxy", () => {
  const callers = filesWith(/(?<![\w.]|async )fetch\(/);

  expect(callers.filter((file) => !file.startsWith('system/http/'))).toEqual([]);
});
