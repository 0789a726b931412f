// One entry point, so that the parsers behind it are loaded only by a run that has something to merge.
export { isMergeable } from './bytes.js';
export { isWholeJson, mergeJson } from './json.js';
export { endsMidRow, mergeRows, withAddedRows, withReceiptedRows } from './rows.js';
