import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { buildProgram } from '../src/cli/program.js';
import { parseSettings } from '../src/config/parse.js';

const read = (file: string) => readFileSync(file, 'utf8');
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, part = '']) => part);

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (page: string) =>
    found(read(page), /^#+ (.+)/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    found(read(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [path, anchor] = link.split('#');
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    }),
  );

  expect(broken).toEqual([]);
});

test('every message on the troubleshooting page is one that the source has', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const source = files.map((file) => read(`src/${file}`)).join('');
  const messages = found(read('docs/troubleshooting.md'), /^\| `(.+?)` \|/gm);

  expect(messages.length).toBeGreaterThan(30);
  expect(messages.filter((message) => !source.includes(message))).toEqual([]);
});

test('every command that the manual shows exists, with the flags that it is given', () => {
  const calls = pages.flatMap((page) => found(read(page), /(?:^|`|run: |&& )holdfast ([a-z][^`\n#]*)/gm));
  const unknownWordsIn = (call: string): string[] => {
    const words = (call.split(' -- ')[0] as string).trim().split(/ +/);
    let command: Command | undefined = buildProgram();
    for (const word of words)
      if (command?.commands.length) command = command.commands.find((sub) => sub.name() === word);
    if (!command) return [call];
    const flags = ['--help', ...command.options.map(({ long }) => long)];
    return words.filter((word) => word.startsWith('--') && !flags.includes(word));
  };

  expect(calls.length).toBeGreaterThan(30);
  expect(calls.flatMap(unknownWordsIn)).toEqual([]);
});

test('every configuration that the manual shows is valid, to Holdfast and to the JSON Schema', () => {
  const isValid = new Ajv2020().compile(JSON.parse(read('holdfast.schema.json')));
  const blocks = pages.flatMap((page) => found(read(page), /^```yaml\n(.*?)^```$/gms));
  const examples = [
    read('template/.github/holdfast.yml'),
    ...blocks.filter((block) => /^(queues|writer|checks|alerts|budgets):/m.test(block)),
  ];

  expect(examples.length).toBeGreaterThan(3);
  for (const example of examples) {
    parseSettings(Buffer.from(example), 'holdfast.yml');
    expect([example, isValid(parse(example))]).toEqual([example, true]);
  }
  expect(isValid({ queues: { posts: { file: 'posts.jsonl', 'per-dya': 3 } } })).toBe(false);
});
