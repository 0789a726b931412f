import { MultiBar, Presets } from 'cli-progress';
import type { Context } from '../config/context.js';
import { logTo, terminalSink } from '../system/messages/index.js';

type Work<T> = (onProgress?: (done: number, total: number) => void) => Promise<T>;

/** Shows a progress bar on a terminal. Elsewhere the log lines are the only sign of progress. */
export async function withProgressBar<T>({ inCi }: Context, label: string, work: Work<T>): Promise<T> {
  if (!process.stderr.isTTY || inCi) return work();
  const look = { format: '{label} {bar} {value}/{total}', clearOnComplete: true, forceRedraw: true };
  const screen = new MultiBar({ ...look, gracefulExit: false }, Presets.shades_classic);
  const bar = screen.create(0, 0, { label });
  logTo(terminalSink((line) => screen.log(line)));
  try {
    return await work((done, total) => {
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    screen.update();
    screen.stop();
    logTo(terminalSink());
  }
}
