// The files here are written by Chromium, SQLite and Python's own libraries.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { blankPage } from '../rig/browser.js';
import { freshWorld } from '../rig/fresh.js';
import type { Job } from '../rig/world.js';

const WRITE = `
import bz2, gzip, io, json, lzma, sqlite3, sys, tarfile, wave, zipfile
import xml.etree.ElementTree as xml
text = sys.argv[1].encode() * 300
for name, module in {'a.gz': gzip, 'a.bz2': bz2, 'a.xz': lzma}.items(): open(name, 'wb').write(module.compress(text))
with zipfile.ZipFile('a.zip', 'w', zipfile.ZIP_DEFLATED) as file: file.writestr(sys.argv[1], text)
with tarfile.open('a.tar', 'w') as file:
    member = tarfile.TarInfo(sys.argv[1]); member.size = len(text); file.addfile(member, io.BytesIO(text))
with wave.open('a.wav', 'w') as file: file.setparams((1, 1, 8000, 0, 'NONE', '')); file.writeframes(text)
with sqlite3.connect('a.db') as db: db.execute('create table if not exists t (x)'); db.execute('insert into t values (?)', [text])
xml.ElementTree(xml.Element('kml', name=sys.argv[1])).write('a.kml', xml_declaration=True)
json.dump({'type': 'Feature', 'id': sys.argv[1]}, open('a.geojson', 'w'))
`;
const FILES = 'bz2 db geojson gz jpeg kml pdf png tar wav xz zip'.split(' ').map((extension) => `a.${extension}`);

async function writeAll(job: Job, text: string): Promise<void> {
  await job.sh(`python3 -c "$WRITE" ${text}`, { WRITE });
  const page = await blankPage();
  await page.setContent(`<h1>${text}</h1>`);
  await page.pdf({ path: join(job.workspace, 'a.pdf') });
  for (const type of ['png', 'jpeg'] as const) await page.screenshot({ type, path: join(job.workspace, `a.${type}`) });
  await page.close();
}

test('real files of twelve formats land byte for byte, and no error replaces them', async () => {
  const world = await freshWorld();
  const stored = () => FILES.map((file) => world.remote.git('rev-parse', `main:${file}`));
  for (const text of ['first', 'second']) {
    const job = await world.job();
    await writeAll(job, text);
    const written = (await job.git('hash-object', '--no-filters', ...FILES)).split('\n');
    expect(await job.step()).toMatchObject({ code: 0, errors: [] });
    expect(stored()).toEqual(written);
  }
  const good = stored();

  for (const reply of ['<html><title>Blocked</title></html>', 'Too Many Requests', '']) {
    const { errors } = await world.run({ run: `for file in a.*; do printf '${reply}' > $file; done` });
    expect(errors.flatMap((error) => /^(\S+) was withheld/.exec(error)?.[1] ?? []).sort()).toEqual(FILES);
  }
  expect(stored()).toEqual(good);
});

test('a zip file of the same data is no change, and one that holds a secret is withheld', async () => {
  const world = await freshWorld();
  const zip = (year: number, text: string) =>
    `python3 -c "import zipfile as z; f = z.ZipFile('a.zip', 'w'); f.writestr(z.ZipInfo('a', (${year}, 1, 1, 0, 0, 0)), '${text}' * 9, z.ZIP_DEFLATED); f.close()"`;
  await world.run({ run: zip(2020, 'data') });

  expect((await world.run({ run: zip(2021, 'data') })).outputs.changed).toBe('false');
  expect((await world.run({ run: zip(2021, '$VALUE'), 'secret-env': 'VALUE=Zq7Xw2LmPv4T' })).errors).toEqual([
    expect.stringMatching(/^a.zip was withheld/),
  ]);
});

/** It exits without closing the database, as a script that calls `process.exit` does. */
const sqlite = (...statements: string[]) =>
  `python3 -c "import os, sqlite3; db = sqlite3.connect('d.db', isolation_level=None); ${statements.map((one) => `db.execute('${one}')`).join('; ')}; os._exit(0)"`;
const insert = (count: number) =>
  `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count}) insert into t select randomblob(500) from n`;
const WAL = ['pragma journal_mode=wal', 'create table if not exists t (x)'];

async function contentsOf(job: Job): Promise<string> {
  const query =
    "print(*db.execute('select count(*) from t').fetchone(), *db.execute('pragma integrity_check').fetchone())";
  return (await job.sh(`python3 -c "import sqlite3; db = sqlite3.connect('d.db'); ${query}"`)).stdout.trim();
}

test.each([
  ['outside `paths`', {}, { paths: 'd.db' }],
  ['ignored', { '.gitignore': '*.db-*\n' }, {}],
])(
  'the rows in a write-ahead log that is %s land, and those of an open transaction do not',
  async (_name, files, inputs) => {
    const world = await freshWorld(files);

    await world.run({ ...inputs, run: sqlite(...WAL, insert(100)) });
    expect(await contentsOf(await world.job())).toBe('100 ok');
    // The database's own file does not change in this run, and its log ends in pages that were never committed.
    await world.run({ ...inputs, run: sqlite(insert(5), 'pragma cache_size=1', 'begin', insert(500)) });
    expect(await contentsOf(await world.job())).toBe('105 ok');
    // This log is used a second time, so stale pages follow the new ones.
    await world.run({
      ...inputs,
      run: sqlite(insert(300), 'pragma wal_checkpoint(restart)', 'delete from t where rowid = 1'),
    });
    expect(await contentsOf(await world.job())).toBe('404 ok');
  },
);

test('a database that was left in the middle of a transaction is withheld', async () => {
  const world = await freshWorld();
  await world.run({ paths: 'd.db', run: sqlite('create table t (x)', insert(10)) });

  const { errors } = await world.run({ paths: 'd.db', run: sqlite('pragma cache_size=1', 'begin', insert(500)) });

  expect(errors[0]).toMatch(/^d.db was withheld/);
  expect(await contentsOf(await world.job())).toBe('10 ok');
});

test("a job's output passes through the smallest pipe, which Holdfast's own process does not read", async () => {
  const world = await freshWorld();
  const flood = `python3 -c "import fcntl, sys; fcntl.fcntl(2, 1031, 4096); sys.stderr.write('line\\\\n' * 100000)"`;
  // The last digit of a descriptor's flags is 0 if it is open for reading.
  const readers =
    'cd /proc/$PPID; for fd in $(ls fd); do [ fd/$fd -ef /dev/stderr ] && grep flags fdinfo/$fd; done > ~/../flags || true';

  const { code, log, job } = await world.run({ run: `${flood}; ${readers}` });

  expect({ code, lines: log.match(/^line$/gm)?.length }).toEqual({ code: 0, lines: 100_000 });
  expect(readFileSync(join(job.workspace, '../flags'), 'utf8')).toMatch(/^(flags:\s*\d+1\n)+$/);
});

test("a database's log does not land beside it, where it would undo a later version", async () => {
  const world = await freshWorld();

  await world.run({ run: sqlite(...WAL, insert(3)) });

  expect([world.remote.files(), await contentsOf(await world.job())]).toEqual([['README.md', 'd.db'], '3 ok']);
});
