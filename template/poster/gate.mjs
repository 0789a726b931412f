// Decides whether a row may go out. A row that gets NO is rejected, and the queue goes on to the next row.
import { NO, row } from './platform.mjs';

if (!row.title || row.title.length > 256) {
  console.error('A post needs a title of 1 to 256 characters.');
  process.exitCode = NO;
}
