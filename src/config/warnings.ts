import { appendFileSync } from 'node:fs';
import { logTo, markdown, terminalSink } from '../system/messages/index.js';
import type { Context } from './context.js';
import { tellRun } from './session.js';

/** Makes a command's warnings annotations and lines of the job summary: through its run if it has one, or else directly. */
export function relayWarnings(context: Context): void {
  const { session, inActions, summaryFile } = context;
  if (!session && !inActions) return;
  const terminal = terminalSink();
  const warn = (warning: string): void => {
    if (session) terminal.warn(warning);
    else terminal.info(`::warning::${warning.replace(/[%\r\n]/g, encodeURIComponent)}`);
    try {
      if (session) tellRun(context, { warning });
      else if (summaryFile) appendFileSync(summaryFile, `\n⚠️ ${markdown(warning)}\n`);
    } catch {
      // It is in the log, and the work matters more than a full disk.
    }
  };
  logTo({ ...terminal, warn });
}
