import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';

const copy = mkdtempSync(join(tmpdir(), 'holdfast-dist-'));
afterAll(() => rmSync(copy, { recursive: true }));

test('a changed line makes one bundle stale, and the tests then refuse to start', () => {
  for (const path of [
    'src',
    'dist',
    'scripts',
    'jest.config.js',
    'package.json',
    'tsconfig.json',
    '__tests__/system/time',
  ])
    cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const npmTest = () => spawnSync('npm', ['test', '--', 'time.test'], { cwd: copy, encoding: 'utf8' });
  expect(npmTest()).toMatchObject({ status: 0 });

  const file = join(copy, 'src/system/messages/phrases.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace(' more`', ' others`'));

  expect(npmTest()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Not built from this source: dist/holdfast.js. Run'),
  });
});
