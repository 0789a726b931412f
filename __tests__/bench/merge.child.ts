import { readFileSync, writeFileSync } from 'node:fs';
import { mergeRows } from '../../src/tables/merge/index.js';

const versions = { base: readFileSync('base'), ours: readFileSync('ours'), theirs: readFileSync('theirs') };
const start = performance.now();
const merged = mergeRows(versions, 'jsonl');
console.log(performance.now() - start);
if ('conflict' in merged) throw new Error(merged.conflict);
writeFileSync('merged', merged.bytes);
