// Rewrites every file that is derived from another. CI fails if that changes anything.
import { readFileSync, writeFileSync } from 'node:fs';

const read = (file) => readFileSync(file, 'utf8');

writeFileSync(
  '.github/actions/holdfast/action.yml',
  `# Generated from the root action.yml by \`npm run generate\`. run.yml needs it, since \`$/\` cannot name the root.\n${read('action.yml').replaceAll(': dist/', ': ../../../dist/')}`,
);
