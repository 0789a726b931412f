import { execFileSync } from 'node:child_process';
import { count, median } from './figures.js';

/** Builds of one version differ threefold in how long they take to start, and a step starts Node twice. */
export function describeNode(): string {
  const starts = Array.from({ length: 9 }, () => {
    const start = performance.now();
    execFileSync(process.execPath, ['/dev/null'], { env: {} });
    return performance.now() - start;
  });
  const { node_use_node_snapshot: hasSnapshot } = process.config.variables as { node_use_node_snapshot?: boolean };
  const build = `${hasSnapshot ? 'with' : 'without'} a start-up snapshot`;
  return `Node ${process.version}, built ${build}, runs an empty script in ${count(median(starts))} ms`;
}
