// Builds dist/, which is committed because a runner executes an action without installing anything.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';

/** @actions/core imports its HTTP client for calls that Holdfast never makes, and loading that doubles start-up. */
const dropUnusedToolkit = {
  name: 'drop-unused-toolkit',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(oidc-utils|platform)\.js$/ }, ({ path, importer, resolveDir }) =>
      importer.includes('@actions/core/') ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
  },
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    index: 'src/action/main.ts',
    post: 'src/action/post.ts',
    cli: 'src/cli/main.ts',
    library: 'src/library/index.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // The toolkit asks for an older undici. This gives it ours, so that the bundle has one copy.
  alias: { undici: 'undici' },
  mainFields: ['module', 'main'],
  // Paths in the output must not depend on where node_modules really is.
  preserveSymlinks: true,
  legalComments: 'eof',
  banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
  plugins: [dropUnusedToolkit],
  logLevel: 'warning',
});

// The library's signatures use only types that its entry point declares, so that one file is all of its typings.
const typings = mkdtempSync(join(tmpdir(), 'holdfast-typings-'));
execFileSync(
  'node_modules/.bin/tsc',
  ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', typings],
  { stdio: 'inherit' },
);
copyFileSync(join(typings, 'library/index.d.ts'), 'dist/library.d.ts');
rmSync(typings, { recursive: true });
