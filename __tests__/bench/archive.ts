import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import { list } from 'tar';
import { count, figure, heading, note, timed } from './figures.js';
import { watchMemory } from './memory-watch.js';
import { withRepository } from './repository.js';
import { usageMeter } from './usage.js';

const FILES = 12;
const FILE_BYTES = 85_000_000;

export function archive(): Promise<void> {
  return withRepository({}, async (world) => {
    heading('1 GB of new, incompressible files, and a remote that refuses every push');
    const job = await world.job();
    const written = new Map<string, string>();
    for (let index = 0; index < FILES; index++) {
      const bytes = randomBytes(FILE_BYTES);
      job.write({ [`${index}.bin`]: bytes });
      written.set(`tree/${index}.bin`, createHash('sha1').update(bytes).digest('hex'));
    }
    world.git.rules.readOnly = true;

    const meter = usageMeter(world.dir);
    const stopWatching = watchMemory(job.workspace);
    const { ms, result } = await timed(() => job.step({}, { env: meter.env }));
    const togetherMb = stopWatching();

    const [artifact] = world.artifacts.all;
    assert(result.outputs.outcome === 'archived' && artifact, result.log);
    const archived = await digestsIn(artifact.file);
    for (const [name, digest] of written) assert.equal(archived.get(name), digest, `${name} is not whole.`);
    note('time', `${count(ms)} ms`);
    figure('peak memory', meter.read().peakMb, 'MB', 300);
    if (togetherMb > 0) figure("with git's, sampled", togetherMb, 'MB', 300);
  });
}

async function digestsIn(file: string): Promise<Map<string, string>> {
  const digests = new Map<string, string>();
  await list({
    file,
    strict: true,
    onReadEntry(entry) {
      const hash = createHash('sha1');
      entry.on('data', (piece) => hash.update(piece)).on('end', () => digests.set(entry.path, hash.digest('hex')));
    },
  });
  return digests;
}
