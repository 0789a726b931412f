import { mask } from './secrets.js';

export type LogSink = Record<'info' | 'warn' | 'error', (text: string) => void>;

// Standard error, because a command's standard output is its data.
let sink: LogSink = {
  info: (text) => process.stderr.write(`${text}\n`),
  warn: (text) => process.stderr.write(`warning: ${text}\n`),
  error: (text) => process.stderr.write(`error: ${text}\n`),
};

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
