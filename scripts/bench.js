// Runs the benchmark on the Node that runners use. It is TypeScript, and so is bundled into a temporary folder first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { runnersNode } from './runners-node.js';

const node = process.env.BENCH_NODE || runnersNode();
const folder = mkdtempSync(join(tmpdir(), 'holdfast-bench-'));
try {
  await build({
    entryPoints: ['__tests__/bench/main.ts', '__tests__/bench/*.child.ts'],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
    logLevel: 'warning',
  });
  const { status, error } = spawnSync(node, [join(folder, 'main.mjs'), ...process.argv.slice(2)], {
    stdio: 'inherit',
  });
  if (error) console.error(`Could not start ${node} (${error.message}). Correct BENCH_NODE.`);
  process.exitCode = status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
