import { expect, test } from '@jest/globals';
import { append, rows } from '../../destinations/delivery/rows.js';
import { rivalWinsNextPush } from '../../destinations/delivery/scenarios.js';
import { freshWorld } from '../../rig/fresh.js';

test('each kind of file that both sides changed is merged in its own way', async () => {
  const indented = (...ids: number[]) => `${JSON.stringify(ids, null, 4)}\n`;
  const files: Record<string, [base: string, rival: string, job: string, landed: string]> = {
    'queue.jsonl': [rows('a'), '', rows('a', 'b'), rows('b')],
    'edited.ndjson': [rows('a'), rows('a', 'b'), '{"id":"a","n":1}\n', `{"id":"a","n":1}\n${rows('b')}`],
    'table.csv': ['id\r\n1\r\n', 'id\r\n1\r\n2\r\n', 'id\r\n1\r\n3\r\n', 'id\r\n1\r\n2\r\n3\r\n'],
    'seen.txt': ['a\n', '', 'a\nb\n', 'b\n'],
    'ids.json': [indented(1), indented(1, 2), indented(1, 3), indented(1, 2, 3)],
    'notes.md': ['1\n2\n3\n', 'one\n2\n3\n', '1\n2\nthree\n', 'one\n2\nthree\n'],
    'data.db': ['\0old', '\0rival', '\0job', '\0job'],
  };
  const version = (index: number) =>
    Object.fromEntries(Object.entries(files).map(([path, texts]) => [path, texts[index] as string]));
  const world = await freshWorld({ ...version(0), '.gitattributes': 'seen.txt merge=union\n' });
  const job = await world.job();
  world.remote.commit(version(1));
  job.write(version(2));

  const { code } = await job.step({ generated: '*.db' });

  expect(code).toBe(0);
  expect(Object.fromEntries(Object.keys(files).map((path) => [path, world.remote.read(path)]))).toEqual(version(3));
});

test('a file that both sides create differently is named and rescued, while added rows land', async () => {
  const world = await freshWorld({ 'rows.jsonl': rows('old') });
  rivalWinsNextPush(world, { 'new.txt': 'rival\n' });

  const { code, outputs, summary, job } = await world.run({
    run: `echo job > new.txt; : > rows.jsonl; ${append('a')}`,
  });

  expect([code, outputs.outcome]).toEqual([1, 'rescued']);
  expect(summary).toMatch(/new\.txt.*holdfast recover --apply/s);
  expect(world.remote.read('new.txt')).toBe('rival\n');
  expect(world.remote.read('new.txt', outputs['rescue-branch'])).toBe('job\n');
  expect(world.remote.read('rows.jsonl')).toBe(rows('old', 'a'));
  expect(await job.git('status')).toMatch(/^On branch main\n(Your branch.*\n\n)?nothing to commit/);
});
