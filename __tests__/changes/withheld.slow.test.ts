import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import {
  archivedRun,
  everythingPublished,
  filesInArtifact,
  ledgerOf,
  rescuedRun,
} from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';

const SECRET = 'sesame/47x11+open';
const WITH_SECRET = { 'secret-env': `KEY=${SECRET}` };

test.each([
  ['pushed', (world, inputs) => world.run(inputs)],
  ['rescued', rescuedRun],
  ['archived', archivedRun],
] satisfies [string, typeof rescuedRun][])('a secret goes nowhere when the rest is %s', async (outcome, runIn) => {
  const world = await freshWorld();
  const leaks = [
    'echo "$KEY" | tee scratch.txt',
    'node -p "encodeURIComponent(process.env.KEY)" > url.txt',
    'git config --list > settings.txt',
    'mkdir sesame; touch "$KEY"',
    'holdfast report "key=$KEY"',
  ];

  const result = await runIn(world, {
    run: [append('a'), ...leaks].join('\n'),
    message: `Use ${SECRET}`,
    ...WITH_SECRET,
  });

  expect([result.code, result.outputs.outcome]).toEqual([1, outcome]);
  expect(result.errors.filter((error) => error.includes('was withheld'))).toHaveLength(4);
  expect(everythingPublished(world)).toContain(rows('a'));
  expect(everythingPublished(world) + result.log + result.summary).not.toMatch(/47x11|basic [\w=]{20}/);
});

test('a file that already holds a secret value, such as a handle, still lands', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('bot.example/1') });

  const { code } = await world.run({ run: append('bot.example/2'), 'secret-env': 'HANDLE=bot.example' });

  expect(code).toBe(0);
  expect(world.remote.read('rows.jsonl')).toBe(rows('bot.example/1', 'bot.example/2'));
});

test('moving such a file does not take its rows off the branch', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('bot.example/1') });

  await world.run({ run: 'mv rows.jsonl 2026.jsonl', 'secret-env': 'HANDLE=bot.example' });

  expect(world.remote.read('2026.jsonl') ?? world.remote.read('rows.jsonl')).toBe(rows('bot.example/1'));
});

test('a file that push protection names goes nowhere, and the rest lands with a failure in the ledger', async () => {
  const world = await freshWorld();
  world.git.rules.secretPattern = 'key-[0-9]+';

  const { code, summary } = await world.run({ run: `${append('a')}; echo key-4711 > 'my notes.txt'` });

  expect(code).toBe(1);
  expect(summary).toMatch(/my notes.txt was withheld.*Revoke/s);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
  expect(everythingPublished(world)).not.toContain('key-4711');
  expect(ledgerOf(world)).toMatchObject([{ stage: 'push', ok: false, reason: 'secret' }]);
});

test('nor is such a file set aside with what a failed job left half done', async () => {
  const world = await freshWorld();
  world.git.rules.secretPattern = 'key-[0-9]+';

  const { summary } = await world.run({ run: `${append('key-4711')}; printf '{"id"' >> rows.jsonl; exit 1` });

  expect(summary).toContain('rows.jsonl was withheld');
  expect(everythingPublished(world).includes('key-4711')).toBe(false);
});

test('refused workflow files and files past `max-shrink` are set aside, and the rest lands', async () => {
  const data = rows('1', '2', '3', '4');
  const world = await freshWorld({ 'emptied.csv': data, 'halved.jsonl': data, 'moved.txt': 'text\n' });
  world.git.rules.workflows = true;
  const job = await world.job();
  job.write({ 'emptied.csv': '', 'halved.jsonl': rows('1', '2'), '.github/workflows/a.yml': 'on: push\n' });

  const { code, outputs, summary } = await job.step({ run: 'mv moved.txt there.txt', 'max-shrink': '50%' });

  expect([code, outputs.outcome]).toEqual([1, 'pushed']);
  expect(summary).toMatch(/emptied\.csv was withheld.*max-shrink.*a\.yml was withheld/s);
  expect(['emptied.csv', 'halved.jsonl', 'moved.txt', 'there.txt'].map((path) => world.remote.read(path))).toEqual([
    data,
    rows('1', '2'),
    undefined,
    'text\n',
  ]);
  expect(filesInArtifact(world, outputs['artifact-id']).filter((name) => name.startsWith('tree/'))).toEqual([
    'tree/.github/workflows/a.yml',
    'tree/emptied.csv',
  ]);
});
