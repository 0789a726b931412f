import { setMaxListeners } from 'node:events';

const controller = new AbortController();
setMaxListeners(0, controller.signal);

/** Aborted once this process has been asked to stop. */
export const interruption: AbortSignal = controller.signal;

/** A runner signals the step's own process alone, so whoever starts children has to stay alive and stop them. */
export function survivePoliteSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
}

/** A request that was given up on can hold its socket, and so the process, for minutes. What is printed is read first. */
export function exitSoon(): void {
  process.stdout.write('', () => process.stderr.write('', () => setTimeout(() => process.exit(), 2000).unref()));
}
