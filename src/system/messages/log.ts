import { mask } from './secrets.js';

type LogSink = Record<'info' | 'notice' | 'warn' | 'error', (text: string) => void>;

/** Logs to standard error, because a command's standard output is its data. */
export function terminalSink(write: (line: string) => void = (line) => process.stderr.write(line)): LogSink {
  return {
    info: (text) => write(`${text}\n`),
    notice: (text) => write(`${text}\n`),
    warn: (text) => write(`warning: ${text}\n`),
    error: (text) => write(`error: ${text}\n`),
  };
}

let sink = terminalSink();

export function logTo(destination: LogSink): void {
  sink = destination;
}

const warnings = new Set<string>();

/** Returns the warnings since the last call, for the report. Nobody reads the log of an unattended job. */
export function takeWarnings(): string[] {
  const taken = [...warnings];
  warnings.clear();
  return taken;
}

/** Masks secrets, and breaks up anything that a runner or a terminal would obey as a command. */
export function inert(text: string): string {
  return mask(text)
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
    .replace(/^(\s*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

export const log: LogSink = {
  info: (text) => sink.info(inert(text)),
  notice: (text) => sink.notice(inert(text)),
  warn(text) {
    sink.warn(inert(text));
    warnings.add(text);
  },
  error: (text) => sink.error(inert(text)),
};
