import { MultiBar, Presets } from 'cli-progress';
import { logTo, terminalSink } from '../messages/log.js';

type OnProgress = (done: number, total: number) => void;

/** A bar on a terminal. Anywhere else the lines that the work logs are the progress. */
export async function withProgress<T>(label: string, work: (onProgress?: OnProgress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.CI) return work();
  const format = '{label} {bar} {value}/{total}';
  const screen = new MultiBar(
    { format, clearOnComplete: true, forceRedraw: true, gracefulExit: false },
    Presets.shades_classic,
  );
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
