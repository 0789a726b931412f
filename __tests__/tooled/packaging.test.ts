import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { freshWorld } from '../rig/fresh.js';

const CONSUMER = `import { each, once, type OnceResult, Rejected } from 'holdfast';

const coverage = await each<{ id: string; size: number }>(
  'rows.jsonl',
  ({ size }) => {
    if (size === 0) throw new Rejected('empty');
    return size * 2;
  },
  { out: 'doubled.jsonl' },
);
const results: OnceResult<number>[] = [await once('answer', () => 42), await once('answer', () => 43)];
console.log(JSON.stringify({ missing: coverage.missing.map(({ id }) => id), values: results.map(({ value }) => value) }));
`;

const scratch = mkdtempSync(join(tmpdir(), 'holdfast-packaging-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function packed(): string {
  const [{ filename }] = JSON.parse(run('.', 'npm', 'pack', '--json', '--pack-destination', scratch));
  return join(scratch, filename);
}

/** The working tree and not HEAD, so that both sources hold what is being tested. */
function repository(): string {
  const copy = mkdtempSync(join(scratch, 'repository-'));
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(copy, 'git', '-c', 'user.name=Mona', '-c', 'user.email=mona@example.com', 'commit', '-qm', 'Release');
  run(copy, 'git', 'tag', 'v1');
  return copy;
}

function committed(): string {
  return `git+${pathToFileURL(repository())}#v1`;
}

/** What GitHub serves to a runner, and to npm for a `github:` address. It obeys `export-ignore`. */
function archived(): string {
  const file = join(scratch, 'archive.tar.gz');
  run(repository(), 'git', 'archive', '--prefix=holdfast/', `--output=${file}`, 'v1');
  return file;
}

test("the repository's archive has what a runner needs, and no source, test or page", () => {
  const names = run(scratch, 'tar', '-tzf', archived()).split('\n');

  for (const name of ['action.yml', '.github/actions/holdfast/action.yml', 'dist/post.js', 'package.json'])
    expect(names).toContain(`holdfast/${name}`);
  expect(names.filter((name) => /^holdfast\/(src|__tests__|docs)\//.test(name))).toEqual([]);
});

describe.each([
  ['npm pack', packed],
  ['a git URL', committed],
  ["the repository's archive", archived],
])('installed from %s', (_, source) => {
  const project = join(scratch, source.name);
  const installed = join(project, 'node_modules');
  const holdfast = join(installed, '.bin/holdfast');

  function compile(name: string, code: string) {
    writeFileSync(join(project, name), code);
    const options = ['--strict', '--module', 'nodenext', '--target', 'es2023'];
    return spawnSync(resolve('node_modules/.bin/tsc'), [...options, name], { cwd: project, encoding: 'utf8' });
  }

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }\n');
    run(project, 'npm', 'install', '--allow-git=root', '--no-audit', '--no-fund', source());
  }, 300_000);

  test('it brings no other package, and every tracked file that its manifest lists', () => {
    expect(readdirSync(installed).filter((name) => !name.startsWith('.'))).toEqual(['holdfast']);
    const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
    const promised = run('.', 'git', 'ls-files', '-z', '--', ...files).split('\0');
    const missing = promised.filter((file) => existsSync(file) && !existsSync(join(installed, 'holdfast', file)));
    expect(missing).toEqual([]);
  });

  test('the command lands a job, which finds the command on its PATH', async () => {
    const world = await freshWorld({ '.github/holdfast.yml': 'writer: anywhere\n' });
    const laptop = await world.laptop();
    const result = await laptop.sh(`"${holdfast}" run -- sh -c 'command -v holdfast | xargs cat > command.txt'`);
    expect(result).toMatchObject({ code: 0 });
    expect(world.remote.read('command.txt')).toContain(`${source.name}/node_modules/holdfast/dist/cli.js`);
  });

  test('`init` finds its template', () => {
    run(project, holdfast, 'init', 'post', '--uses', 'acme/holdfast@v1');
    expect(readFileSync(join(project, '.github/workflows/post.yml'), 'utf8')).toContain('uses: acme/holdfast/');
  });

  test('a TypeScript program that imports the library compiles and runs', async () => {
    expect(compile('consumer.ts', CONSUMER)).toMatchObject({ status: 0, stdout: '' });
    const world = await freshWorld({
      '.github/holdfast.yml': 'writer: anywhere\n',
      'rows.jsonl': '{"id":"a","size":2}\n{"id":"b","size":0}\n',
    });
    const laptop = await world.laptop();
    const result = await laptop.sh(`"${holdfast}" run -- node "${project}/consumer.js"`);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('{"missing":["b"],"values":[42,42]}') });
    expect(world.remote.read('doubled.jsonl')).toBe('{"id":"a","result":4}\n');
  });

  test('a program that bundles the library takes along what that loads late', () => {
    const code =
      "import { each } from 'holdfast';\nconsole.log((await each('rows.jsonl', () => 1, { out: 'out.jsonl' })).collected);\n";
    const cwd = mkdtempSync(join(scratch, 'bundled-'));
    writeFileSync(join(cwd, 'rows.jsonl'), '{"id":"a"}\n');
    const stdin = { contents: code, resolveDir: project };
    buildSync({ stdin, bundle: true, format: 'esm', platform: 'node', outfile: join(cwd, 'program.mjs') });

    expect(spawnSync(process.execPath, ['program.mjs'], { cwd, encoding: 'utf8', env: {} }).stdout).toBe('1\n');
  });

  test('the types refuse a wrong call', () => {
    const code = "import { once } from 'holdfast';\nawait once('key', () => 1, { onDoubt: 'guess' });\n";
    expect(compile('wrong.ts', code).stdout).toMatch(/^wrong\.ts\(2,\d+\): error TS2322: Type '"guess"'/);
  });
});

describe('with the newest npm', () => {
  const prefix = join(scratch, 'npm');
  const pages = ['README.md', 'template/README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const lines = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) => readFileSync(page, 'utf8').match(/\bnp[mx] [^`\n]*github:OWNER[^`\n]*/g) ?? []);
  let source: string;

  beforeAll(() => {
    run(scratch, 'npm', 'install', '--no-audit', '--no-fund', '--prefix', prefix, 'npm@latest');
    source = committed();
  }, 300_000);

  test.each([...new Set(lines)])('`%s` works', (line) => {
    const cwd = mkdtempSync(join(scratch, 'project-'));
    writeFileSync(join(cwd, 'package.json'), '{}\n');
    const env = {
      ...process.env,
      PATH: `${prefix}/node_modules/.bin:${process.env.PATH}`,
      npm_config_prefix: join(cwd, 'global'),
      npm_config_cache: join(cwd, 'cache'),
      npm_config_audit: 'false',
      npm_config_loglevel: 'error',
    };
    mkdirSync(join(cwd, 'global/lib'), { recursive: true });
    const command = line.replace('github:OWNER/holdfast#v1', source).replace('OWNER', 'acme');
    // npx asks before it installs, and nobody is here to answer. It reads the git source even when it need not install.
    if (line.startsWith('npx')) execFileSync('npm', ['install', '--allow-git=root', source], { cwd, env });

    const { status, stderr } = spawnSync('sh', ['-c', command], { cwd, env, encoding: 'utf8' });

    expect(status === 0 ? 'works' : stderr).toBe('works');
  });
});
