import { expect, test } from '@jest/globals';
import { rows } from '../destinations/delivery/rows.js';
import { artifactCalls, ledgerOf } from '../destinations/delivery/scenarios.js';
import { freshWorld } from '../rig/fresh.js';
import { BASE, frozenRecords, plantArtifact, plantRescueBranch } from './frozen.js';

test.each([
  ['rescue branch', plantRescueBranch, 'protected'],
  ['archive', plantArtifact, 'permission'],
  ['archive that is named for its branch alone', (world) => plantArtifact(world, '17382d3ab35d'), 'permission'],
])('a version 1 %s is recovered whole', async (_kind, plant, reason) => {
  const world = await freshWorld({ ...BASE, 'rows.jsonl': rows('first', 'since') });
  const { remote } = world;
  plant(world);

  const { code, log } = await world.run({});

  expect({ code, log }).toMatchObject({ code: 0, log: expect.stringContaining('Recovered 1 rescue') });
  const modes = remote.git('ls-tree', '--format=%(objectmode) %(path)', 'main').split('\n');
  expect(modes).toEqual([
    '040000 .holdfast',
    '100644 README.md',
    '120000 latest',
    '100644 notes.txt',
    '100644 rows.jsonl',
    '100755 tool.sh',
  ]);
  expect(['rows.jsonl', 'notes.txt', 'latest', 'tool.sh'].map((path) => remote.read(path))).toEqual([
    rows('first', 'since', 'rescued'),
    'new\n',
    'notes.txt',
    '#!/bin/sh\n',
  ]);
  expect(remote.subjects()).toContain('Add a row');
  expect(ledgerOf(world)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ ok: true, report: { found: 1 } }),
      expect.objectContaining({ stage: 'push', reason }),
    ]),
  );
  expect(remote.rescues()).toEqual([]);
});

test('version 1 receipts keep a discarded branch and a landed artifact from being applied', async () => {
  const world = await freshWorld({ ...BASE, ...frozenRecords('receipts') });
  plantRescueBranch(world);
  plantArtifact(world);
  const before = world.remote.tip();

  const { code } = await world.run({});

  expect([code, world.remote.tip()]).toEqual([0, before]);
  expect(world.remote.rescues()).toEqual([]);
  expect(artifactCalls(world).filter((path) => path.endsWith('/zip'))).toEqual([]);
});

test('a version 1 receipt for added rows keeps them from coming back with the rest', async () => {
  const [[path, text]] = Object.entries(frozenRecords('receipts')) as [[string, string]];
  const world = await freshWorld({ ...BASE, [path]: `${text.split('\n')[0]}\n` });
  plantRescueBranch(world);

  await world.run({});

  expect([world.remote.read('notes.txt'), world.remote.read('rows.jsonl')]).toEqual(['new\n', rows('first')]);
});
