// Rewrites every file, and every table in the docs, that is derived from another. CI fails if that changes anything.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { parse } from 'yaml';
import { bundles } from './bundle.js';
import { isolatedWorkflow } from './isolated-workflow.js';
import { actionTables, commandTables, configurationTables } from './tables.js';

const read = (file) => readFileSync(file, 'utf8');

const built = await bundles();
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/vendor', { recursive: true });
for (const [file, text] of built) writeFileSync(file, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });

// The library's signatures use only types that its entry point declares, so that one file is all of its typings.
const typings = mkdtempSync(join(tmpdir(), 'holdfast-typings-'));
const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', typings];
execFileSync('node_modules/.bin/tsc', emit, { stdio: 'inherit' });
copyFileSync(join(typings, 'library/index.d.ts'), 'dist/library.d.ts');
rmSync(typings, { recursive: true });

writeFileSync(
  '.github/actions/holdfast/action.yml',
  `# Generated from the root action.yml by \`npm run generate\`. run.yml needs it, since \`$/\` cannot name the root.\n${read('action.yml').replaceAll(': dist/', ': ../../../dist/')}`,
);

writeFileSync('.github/workflows/isolated.yml', isolatedWorkflow(read('.github/workflows/run.yml')));

const { configJsonSchema, buildProgram } = await importSource(`
  export { configJsonSchema } from './src/config/schema.ts';
  export { buildProgram } from './src/cli/program.ts';
`);
const schema = configJsonSchema();
writeFileSync('holdfast.schema.json', `${JSON.stringify(schema, null, 2)}\n`);

const [run, isolated] = ['run', 'isolated'].map(
  (name) => parse(read(`.github/workflows/${name}.yml`)).on.workflow_call,
);
fill('docs/inputs.md', actionTables(parse(read('action.yml')), run, isolated));
fill('docs/configuration.md', configurationTables(schema));
fill('docs/commands.md', commandTables(buildProgram()));

function importSource(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    // A command's own code is loaded only when it is called.
    external: ['./commands/*', '../effects/*'],
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire('/');" },
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Replaces what stands between `<!-- generated: NAME -->` and `<!-- end -->`. */
function fill(page, tables) {
  const block = /(<!-- generated: (\S+) -->\n).*?(<!-- end -->)/gs;
  writeFileSync(
    page,
    read(page).replace(block, (_all, start, name, end) => `${start}${tables[name].trim()}\n${end}`),
  );
}
