// Runs before any test. Most of them run dist/, and would say nothing of the source if that were stale.
import { existsSync, readFileSync } from 'node:fs';
import { bundles } from './bundle.js';

export default async function assertFreshDist() {
  const stale = [...(await bundles())].filter(
    ([file, text]) => !existsSync(file) || readFileSync(file, 'utf8') !== text,
  );
  if (stale.length === 0) return;
  throw new Error(`Not built from this source: ${stale.map(([file]) => file).join(', ')}. Run \`npm run generate\`.`);
}
