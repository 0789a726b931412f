import { appendFileSync } from 'node:fs';
import { readContext } from '../github/context.js';
import { logTo, terminalSink } from '../messages/log.js';
import { markdown } from '../messages/markdown.js';
import { joinSession, tellRun } from './session.js';

/** Makes a command's warnings annotations and lines of the job summary: through its run if it has one, or else directly. */
export function relayWarnings(): void {
  const isInRun = joinSession() !== undefined;
  if (!isInRun && !readContext().inActions) return;
  const terminal = terminalSink();
  const warn = (warning: string): void => {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (isInRun) terminal.warn(warning);
    else terminal.info(`::warning::${warning.replace(/[%\r\n]/g, encodeURIComponent)}`);
    try {
      if (isInRun) tellRun({ warning });
      else if (summary) appendFileSync(summary, `\n⚠️ ${markdown(warning)}\n`);
    } catch {
      // It is in the log, and the work matters more than a full disk.
    }
  };
  logTo({ ...terminal, warn });
}
