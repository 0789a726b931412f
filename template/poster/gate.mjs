// May this row go out? A no is recorded for good, and the rows behind it go on.
import { NO, row } from './platform.mjs';

if (!row.title || row.title.length > 256) {
  console.error('A post needs a title of 1 to 256 characters.');
  process.exitCode = NO;
}
