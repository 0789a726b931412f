import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@jest/globals';

const LAYERS = [
  ['entries'],
  ['action', 'cli', 'library'],
  ['run'],
  ['setup'],
  ['health'],
  ['alerts'],
  ['schedule', 'budgets'],
  ['collect'],
  ['effects'],
  ['destinations'],
  ['changes'],
  ['records'],
  ['github'],
  ['config'],
  ['git'],
  ['tables'],
  ['system'],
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

const internal = imports
  .filter(({ target }) => target.startsWith('.'))
  .map(({ file, target }) => ({ file, target: posix.join(posix.dirname(file), target).replace(/\.js$/, '.ts') }))
  .filter(({ target }) => !target.startsWith('../'));

test('no import points up', () => {
  expect(internal).not.toEqual([]);
  expect(internal.filter(({ file, target }) => depthOf(target) < depthOf(file))).toEqual([]);
});

test('no files import each other in a circle, even for a type', () => {
  // Imports of a file that imports nothing cannot be part of a circle, so they are taken away until none is left.
  let left = internal;
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    const importers = new Set(left.map(({ file }) => file));
    left = left.filter(({ target }) => importers.has(target));
  }

  expect(left).toEqual([]);
});

test('few files outside the destinations and the front doors name a pull request or a data branch', () => {
  const owners = ['destinations', 'action', 'cli', 'library'];

  expect(filesWith(/pull.?request|data.?branch/i).filter((file) => !owners.includes(folderOf(file)))).toEqual([
    // The inputs, and their way to the commands inside a job.
    'config/context.ts',
    'config/inputs.ts',
    'config/session.ts',
    // GitHub's own words, in its refusals, its list of issues and its rules.
    'git/rejection.ts',
    'github/issues.ts',
    'github/rules.ts',
    // Records are read from every data branch.
    'records/data-branches.ts',
    'records/records.ts',
    // What `doctor` says of each destination.
    'setup/destinations.ts',
    'setup/github-parser.ts',
    'setup/writers.ts',
    // The event that started the run.
    'system/environment.ts',
  ]);
});

test('only the records and the settings name the state branch', () => {
  const naming = filesWith(/STATE_BRANCH|\bStateBranch\b|\['state-branch'\]|holdfast\/state/);

  expect(naming.filter((file) => folderOf(file) !== 'records')).toEqual([
    'config/schema.ts',
    'config/values.ts',
    'setup/destinations.ts',
  ]);
});

test('no branch is told apart by its class or its identity', () => {
  const branch = /\b(source|hostBranch|destination\.branch)(?![.\w[(])/.source;
  const comparison = new RegExp(`instanceof \\w*Branch|extends Branch\\b|${branch} [!=]== |[!=]== [\\w.]*${branch}`);

  expect(filesWith(comparison)).toEqual([]);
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
