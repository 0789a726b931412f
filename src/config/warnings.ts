import { appendFileSync } from 'node:fs';
import { logTo, markdown, terminalSink } from '../system/messages/index.js';
import type { Context } from './context.js';
import { tellRun } from './session.js';

/** Turns a command's warnings into annotations and lines of the job summary. Inside a run, the run writes them. */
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
      // The warning is already in the log, and a full disk must not stop the command.
    }
  };
  logTo({ ...terminal, warn });
}
