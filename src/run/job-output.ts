import { MOST_LOG_LINES } from '../config/values.js';
import type { ErrorDetails } from '../system/messages/index.js';
import { LastWords } from '../system/process/last-words.js';
import { openTaps, type Tap } from '../system/process/tap.js';

/** Listens to both of a job's streams on their way to the log. */
export class JobOutput {
  private readonly stdout = new LastWords();
  private readonly stderr = new LastWords();
  private taps: Tap[] = [];

  /** The descriptors to give the job. If no pipe can be made, they are this process's own. */
  async listen(stdout: 1 | 2): Promise<{ stdout: number; stderr: number }> {
    this.taps = await openTaps([
      [stdout === 1 ? process.stdout : process.stderr, this.stdout.hear],
      [process.stderr, this.stderr.hear],
    ]).catch(() => []);
    return { stdout: this.taps[0]?.descriptor ?? stdout, stderr: this.taps[1]?.descriptor ?? 2 };
  }

  async close(): Promise<void> {
    await Promise.all(this.taps.map((tap) => tap.close()));
  }

  lastLines(): Pick<ErrorDetails, 'log' | 'stdout'> {
    return { log: this.stderr.lines(MOST_LOG_LINES), stdout: this.stdout.lines(MOST_LOG_LINES) };
  }
}
