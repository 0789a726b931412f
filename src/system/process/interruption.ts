import { setMaxListeners } from 'node:events';

const controller = new AbortController();
setMaxListeners(0, controller.signal);

/** Aborted once this process has been asked to stop. */
export const interruption: AbortSignal = controller.signal;

/** A runner signals only the step's main process, so that process must stay alive to stop its children. */
export function survivePoliteSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
}

/** An abandoned request can keep its socket, and so Node, alive for minutes. Output is flushed before the exit. */
export function exitSoon(): void {
  process.stdout.write('', () => process.stderr.write('', () => setTimeout(() => process.exit(), 2000).unref()));
}
