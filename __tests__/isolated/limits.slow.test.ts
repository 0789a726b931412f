import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { blobId, forgedArchive, forgedMembers, tarMember, upload } from './forge.js';
import { expectCode, freshAgent } from './scenarios.js';

const MB = 2 ** 20;
const SOUND = forgedMembers({ 'drafts/a.md': 'A\n' });
const ZEROS = gzipSync(Buffer.alloc(16 * MB));

/** A gzip file may be several in a row, so one of any unpacked size can be made quickly. */
const repeated = (head: Buffer[], piece: Buffer, times: number) =>
  Buffer.concat([gzipSync(Buffer.concat(head)), ...Array(times).fill(piece)]);
const many = (member: Buffer) => gzipSync(Buffer.concat(Array(Math.ceil((16 * MB) / member.length)).fill(member)));
const headerOf = (path: string, size: number) => tarMember(path, '', { size });
const withChanges = (changes: unknown[]) => ({ parcel: { steps: [{ message: '', changes }] } });

const LARGE = 'x'.repeat(MB);
const copies = (count: number, content: string) =>
  Array.from({ length: count }, (_, index) => ({
    path: `drafts/${index}`,
    after: { mode: '100644', oid: blobId(content) },
  }));

/** The process is ended if it takes more memory or processor time than this. Neither depends on the machine's load. */
const CAPS = { NODE_OPTIONS: '--max-old-space-size=256' };
const capped = (file: string) => `import { writeFileSync } from 'node:fs';
process.on('exit', () => writeFileSync(${JSON.stringify(file)}, JSON.stringify(process.resourceUsage())));
setInterval(() => { const { user, system } = process.cpuUsage(); if (user + system > 30e6) process.abort(); }, 100).unref();`;

test.each<[string, () => Buffer, string]>([
  ['one member of 16 GB', () => repeated([...SOUND, headerOf('junk', 2 ** 34)], ZEROS, 1024), 'limit of 500 MB'],
  ['a manifest of 256 MB', () => repeated([SOUND[0], headerOf('manifest.json', 2 ** 28)], ZEROS, 16), 'limit of 8 MB'],
  ['16 GB of empty members', () => repeated(SOUND, many(tarMember('junk')), 1024), 'limit of 100000 members'],
  [
    '16 GB of extended headers',
    () => repeated(SOUND, many(tarMember('x', 'a'.repeat(MB - 512), { type: 'ExtendedHeader' })), 1024),
    'limit of 500 MB',
  ],
  ['an archive inside itself', () => gzipSync(repeated(SOUND, many(tarMember('junk')), 1024)), 'cannot be read'],
  ['a million wrong changes', () => forgedArchive({}, withChanges(Array(1e6).fill({}))), 'limit of 10000 files'],
  ['10,001 files', () => forgedArchive({ 'drafts/0': 'A' }, withChanges(copies(10_001, 'A'))), 'limit of 10000 files'],
  [
    'one file under 9,000 names',
    () =>
      Buffer.concat([gzipSync(tarMember('tree/drafts/0', LARGE)), forgedArchive({}, withChanges(copies(9000, LARGE)))]),
    'limit of 500 MB',
  ],
])('%s is refused within 30 seconds of processor time and 400 MB', async (_, make, says) => {
  const agent = await freshAgent();
  const usage = join(agent.world.dir, 'usage.json');
  const first = await upload(agent, make());
  const NODE_OPTIONS = `${CAPS.NODE_OPTIONS} --import=data:text/javascript,${encodeURIComponent(capped(usage))}`;

  const second = await agent.second(first, {}, { env: { NODE_OPTIONS } });

  expect([second.mainCode, second.errors.join()]).toEqual([1, expect.stringContaining(says)]);
  expect(JSON.parse(readFileSync(usage, 'utf8')).maxRSS / 1024).toBeLessThan(400);
  expect(agent.ledger()).toMatchObject([{ stage: 'result', reason: 'refused' }]);
  expectCode(0, await agent.run());
});

test('what follows the end of an archive is not read, and neither is a pack', async () => {
  const agent = await freshAgent();
  const members = [...SOUND, tarMember('versions.pack', 'not a pack')];

  expectCode(0, await agent.second(await upload(agent, repeated(members, ZEROS, 1024))));

  expect(agent.world.remote.read('drafts/a.md')).toBe('A\n');
});
