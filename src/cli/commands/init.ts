import type { Context } from '../../config/context.js';
import { findRoot } from '../../git/layout.js';
import { SILENCE } from '../../setup/diagnosis.js';
import { init as writeParts } from '../../setup/init.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';

export function init(_context: Context, parts: string[], options: JsonOption & { uses?: string }): void {
  const result = writeParts(findRoot('.') ?? '.', parts, options.uses);
  const { written, kept, toAdd } = result;
  const paragraphs = [
    [...written.map((file) => `wrote ${file}`), ...kept.map((file) => `kept  ${file}, which was there already`)].join(
      '\n',
    ),
    toAdd && `Add this to your configuration:\n\n${toAdd}`,
    written.length > 0 &&
      'Commit and push to the default branch, and the schedules start. `holdfast doctor` checks the set-up.',
    written.length > 0 &&
      `${SILENCE} For the monitor, put a healthchecks.io ping URL in the secret HEARTBEAT_URL, which the watchdog uses.`,
  ];
  printData(options, result, () => paragraphs.filter(Boolean).join('\n\n'));
}
