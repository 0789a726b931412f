// One entry point, so that the parsers behind it are loaded only by a run that has something to merge.
export { endsMidRow, withAddedRows, withReceiptedRows } from './added-rows.js';
export { isMergeable } from './bytes.js';
export { isWholeJson, mergeJson } from './json.js';
export { mergeRows } from './rows.js';
