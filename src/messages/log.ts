import { mask } from './secrets.js';

export type LogSink = Record<'info' | 'warn' | 'error', (text: string) => void>;

/** Standard error, because a command's standard output is its data. */
export function terminalSink(write: (line: string) => void = (line) => process.stderr.write(line)): LogSink {
  return {
    info: (text) => write(`${text}\n`),
    warn: (text) => write(`warning: ${text}\n`),
    error: (text) => write(`error: ${text}\n`),
  };
}

let sink = terminalSink();

export function logTo(destination: LogSink): void {
  sink = destination;
}

/** Text that neither a runner nor a terminal will take for a command, whoever wrote it. */
export function inert(text: string): string {
  return mask(text)
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
    .replace(/^(\s*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

export const log: LogSink = {
  info: (text) => sink.info(inert(text)),
  warn: (text) => sink.warn(inert(text)),
  error: (text) => sink.error(inert(text)),
};
