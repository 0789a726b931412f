// What dist/ should hold. It is committed, because a runner executes an action without installing anything.
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Large packages that most runs never need, with what is used of each. Their files are read when first needed. */
const VENDORED = {
  artifact: { '@actions/artifact': 'DefaultArtifactClient, GHESNotSupportedError' },
  badgen: { badgen: 'badgen' },
  commander: { commander: 'Command, CommanderError, Option' },
  croner: { croner: 'Cron' },
  fflate: { fflate: 'unzipSync' },
  'file-type': { 'file-type/core': 'fileTypeFromBuffer' },
  luxon: { luxon: 'DateTime, IANAZone' },
  octokit: { '@octokit/rest': 'Octokit', '@octokit/plugin-retry': 'retry', '@octokit/plugin-throttling': 'throttling' },
  progress: { 'cli-progress': 'MultiBar, Presets' },
  tar: { tar: 'list' },
  undici: { undici: 'EnvHttpProxyAgent, fetch, ProxyAgent' },
  'workflow-parser': {
    '@actions/expressions': 'FeatureFlags',
    '@actions/workflow-parser': 'convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow',
    '@actions/workflow-parser/templates/template-context': 'TemplateContext, TemplateValidationErrors',
    '@actions/workflow-parser/workflows/workflow-schema': 'getWorkflowSchema',
  },
  yaml: {
    yaml: 'isAlias, isCollection, isDocument, isMap, isNode, isPair, isScalar, isSeq, Lexer, LineCounter, Parser, parseDocument, stringify',
  },
};

const SLOW_TO_SET_UP = ['papaparse'];

/** For the CommonJS packages inside a bundle. */
const banner = {
  js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);",
};

const COMMON = {
  bundle: true,
  write: false,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // Paths in the output must not depend on where node_modules really is.
  preserveSymlinks: true,
  legalComments: 'eof',
  logLevel: 'warning',
};

/** The text of each bundle, by its path. */
export async function bundles() {
  const results = await Promise.all([
    build({
      ...COMMON,
      entryPoints: ['index', 'post', 'cli', 'library'].map((name) => `src/entries/${name}.ts`),
      external: ['./holdfast.js'],
      outdir: 'dist',
    }),
    build({
      ...COMMON,
      entryPoints: ['src/entries/holdfast.ts'],
      outdir: 'dist',
      banner,
      // A static import of another file would be hoisted to the top of the bundle, and so be read by every run.
      plugins: [
        vendored((names, file) => `export const { ${names} } = await import('./vendor/${file}.js');`),
        dropUnusedToolkit,
        onFirstUse,
      ],
    }),
    ...Object.entries(VENDORED).map(([name, packages]) =>
      build({
        ...COMMON,
        stdin: { contents: Object.entries(packages).map(reexport).join('\n'), resolveDir: '.' },
        outfile: `dist/vendor/${name}.js`,
        banner,
        plugins: [vendored((names, file) => reexport([`./${file}.js`, names]), name), dropUnusedToolkit],
      }),
    ),
  ]);
  const files = results.flatMap(({ outputFiles }) => outputFiles);
  return new Map(files.map(({ path, text }) => [path.slice(path.lastIndexOf('/dist/') + 1), text]));
}

function reexport([from, names]) {
  return `export { ${names} } from '${from}';`;
}

/** Puts a line that reads its file in the place of each vendored package, but for those of the file `except`. */
function vendored(standIn, except) {
  const fileOf = (name) => Object.keys(VENDORED).find((file) => file !== except && name in VENDORED[file]);
  return {
    name: 'vendored',
    setup(bundler) {
      bundler.onResolve({ filter: /.*/ }, ({ path, namespace }) => {
        if (namespace === 'vendor') return { path, external: true };
        return fileOf(path) ? { path, namespace: 'vendor' } : undefined;
      });
      bundler.onLoad({ filter: /.*/, namespace: 'vendor' }, ({ path }) => ({
        contents: standIn(VENDORED[fileOf(path)][path], fileOf(path)),
      }));
    },
  };
}

/** @actions/core imports its HTTP client for calls that Holdfast never makes, and loading that doubles start-up. */
const dropUnusedToolkit = {
  name: 'drop-unused-toolkit',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(oidc-utils|summary)\.js$/ }, ({ path, importer, resolveDir }) =>
      importer.includes('@actions/core/') ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
    bundler.onLoad({ filter: /@actions\/core\/lib\/platform\.js$/ }, () => ({ contents: 'export {};' }));
  },
};

/**
 * To import one of Node's modules is to load all of it, and all that it could need, before anything runs.
 * So they are required when one of their exports is first used, as are the packages that are slow to set up.
 */
const onFirstUse = {
  name: 'on-first-use',
  setup(bundler) {
    bundler.onResolve({ filter: /.*/ }, ({ path, kind }) =>
      kind === 'import-statement' && (isBuiltin(path) || SLOW_TO_SET_UP.includes(path))
        ? { path, namespace: 'lazy' }
        : undefined,
    );
    bundler.onLoad({ filter: /.*/, namespace: 'lazy' }, ({ path }) => ({
      resolveDir: '.',
      // The bundler copies a module's own properties as it imports it, and only keeps its prototype.
      contents: `let loaded;
        const get = (_, name) => (name === '__esModule' ? undefined : (loaded ??= require('${path}'))[name]);
        module.exports = Object.create(new Proxy({}, { get }));`,
    }));
  },
};
