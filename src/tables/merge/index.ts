export { endsMidRow, withAddedRows, withReceiptedRows } from './added-rows.js';
export { isMergeable, type Merged } from './bytes.js';
export { countRows, type RowCounts } from './count-rows.js';
export { isWholeJson, mergeJson } from './json.js';
export { mergeRows } from './rows.js';
export type { Side, Sides } from './sides.js';
