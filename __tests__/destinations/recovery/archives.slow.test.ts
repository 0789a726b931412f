import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { append, rows } from '../delivery/rows.js';
import { adding, type Member, shelve, tarball } from './tarballs.js';

test('damaged archives are named and kept, and stop no job', async () => {
  const world = await freshWorld();
  const job = await world.job();
  const [manifest, content] = adding('a') as [Member, Member];
  const damaged = {
    empty: Buffer.alloc(0),
    noise: Buffer.from('not an archive'),
    cut: tarball([manifest, content]).subarray(0, 150),
    bare: tarball([content]),
    altered: tarball([manifest, { ...content, text: 'changed\n' }]),
    newer: tarball(adding('b', {}, { v: 2 }).slice(0, 1)),
  };
  shelve(job, damaged);

  const { code, warnings } = await job.step({ run: append('a') });

  expect(code).toBe(0);
  expect(world.remote.files()).toEqual(['README.md', 'rows.jsonl']);
  for (const name of Object.keys(damaged)) {
    expect(warnings.join('\n')).toMatch(RegExp(`${name}.tar.gz.*cannot be read`));
    expect(job.read(`.git/holdfast/rescue/${name}.tar.gz`)).toBeDefined();
  }
});

test.each([
  ['a date that git refuses', adding('a', { createdAt: '1900-01-01T00:00:00Z' })],
  ['a receipt that cannot be read', adding('.holdfast/receipts/2026-01.jsonl')],
])('an archive with %s stops no job', async (_name, members) => {
  const world = await freshWorld();
  const job = await world.job();
  shelve(job, { odd: tarball(members) });

  const { errors } = await job.step({ run: append('a') });

  expect(errors).toEqual([]);
  expect(world.remote.read('rows.jsonl')).toBe(rows('a'));
});
