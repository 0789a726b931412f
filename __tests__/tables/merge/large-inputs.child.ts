import { endsMidRow, isWholeJson, mergeJson, mergeRows, withAddedRows } from '../../../src/tables/merge/index.js';
import { LARGE_INPUTS, type LargeInput } from './large-inputs.js';

const { format, version }: LargeInput = LARGE_INPUTS[process.argv[2] as keyof typeof LARGE_INPUTS];
const [base, ours, theirs] = [0, 1, 2].map((side) => Buffer.from(version(side))) as [Buffer, Buffer, Buffer];

const merged = format === 'json' ? mergeJson({ base, ours, theirs }) : mergeRows({ base, ours, theirs }, format);
// What a run goes on to do with a file that it cannot land whole.
if (format === 'json') isWholeJson(theirs);
else if (!endsMidRow(theirs, format)) withAddedRows(base, theirs, format);
console.log('conflict' in merged ? merged.conflict : 'merged');
