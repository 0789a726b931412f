import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { append, rows } from '../destinations/delivery/rows.js';
import { freshWorld } from '../rig/fresh.js';

function asRoot(...words: string[]): void {
  const [program = '', ...args] = process.getuid?.() === 0 ? words : ['sudo', ...words];
  execFileSync(program, args);
}

test.each([
  ['outside the workspace', '"$RUNNER_TEMP/filler"'],
  ['in the workspace', 'filler'],
])('a row for a 40 MB file lands although the job fills the disk %s', async (_name, filler) => {
  const old = rows('old'.repeat(100)).repeat(130_000);
  const world = await freshWorld({ 'rows.jsonl': old });
  const disk = join(world.dir, 'disk');
  mkdirSync(disk);
  asRoot('mount', '-t', 'tmpfs', '-o', 'size=128m', 'tmpfs', disk);
  try {
    const job = await world.job({ parent: disk });

    const { outputs, errors } = await job.step({ run: `${append('a')}; cat /dev/urandom > ${filler}` });

    expect([outputs.outcome, world.remote.read('rows.jsonl')?.slice(old.length) || errors]).toEqual([
      'pushed',
      rows('a'),
    ]);
    expect(world.api.issues).toHaveLength(1);
  } finally {
    asRoot('umount', '--lazy', disk);
  }
});
