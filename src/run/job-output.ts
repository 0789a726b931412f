import { stripVTControlCharacters } from 'node:util';
import { MOST_LOG_LINES } from '../config/values.js';
import { type ErrorDetails, maskThoroughly } from '../messages/index.js';
import { openTaps, type Tap } from '../process/tap.js';

const KEPT_CHARACTERS = 64 * 1024;
const LONGEST_LINE = 300;
const MASK_COMMAND = /^\s*::add-mask::(.+)/;

/** Listens to what a job prints on its way to the log: for the end of its standard error, and for what it calls secret. */
export class JobOutput {
  private stderr = '';
  private taps: Tap[] = [];
  private readonly secrets: Set<string>;

  constructor(secrets: string[]) {
    this.secrets = new Set(secrets);
  }

  /** The descriptors to give the job. One that has a terminal keeps it, and so does one that no pipe can be made for. */
  async listen(stdout: 1 | 2, inActions: boolean): Promise<{ stdout: number; stderr: number }> {
    if (process.stderr.isTTY) return { stdout, stderr: 2 };
    const [masksInErrors, masksInOutput] = [this.maskReader(), this.maskReader()];
    const keep = (text: string) => {
      masksInErrors(text);
      this.stderr = (this.stderr + text).slice(-KEPT_CHARACTERS);
    };
    const wanted: Parameters<typeof openTaps>[0] = [[process.stderr, keep]];
    if (inActions) wanted.push([stdout === 1 ? process.stdout : process.stderr, masksInOutput]);
    this.taps = await openTaps(wanted).catch(() => []);
    return { stdout: this.taps[1]?.descriptor ?? stdout, stderr: this.taps[0]?.descriptor ?? 2 };
  }

  async close(): Promise<void> {
    await Promise.all(this.taps.map((tap) => tap.close()));
  }

  maskError({ what, remedy, choices }: ErrorDetails): ErrorDetails {
    // A command that is masked would not work.
    const unmasked = choices?.filter(({ command }) => this.mask(command) === command);
    return { what: this.mask(what), remedy: this.mask(remedy), choices: unmasked };
  }

  /** As a terminal would have left them. They are cut between words, so that the runner still knows its own secrets. */
  lastLines(): string[] {
    const whole = this.stderr.length < KEPT_CHARACTERS ? this.stderr : this.stderr.replace(/^\S*/, '…');
    const lines = stripVTControlCharacters(whole)
      .split('\n')
      .map((line) => line.trimEnd().split('\r').at(-1) as string)
      .filter((line) => line && !MASK_COMMAND.test(line));
    const masked = this.mask(lines.slice(-MOST_LOG_LINES).join('\n')).replace(/[^\P{Cc}\n\t]/gu, '');
    const fitted = (line: string) =>
      line.length > LONGEST_LINE ? line.slice(0, LONGEST_LINE).replace(/\S*$/, '…') : line;
    return masked ? masked.split('\n').map(fitted) : [];
  }

  private mask(text: string): string {
    return maskThoroughly(text, [...this.secrets]);
  }

  private maskReader(): (text: string) => void {
    let unended = '';
    return (text) => {
      const lines = (unended + text).split('\n');
      unended = (lines.pop() as string).slice(0, KEPT_CHARACTERS);
      for (const line of lines) {
        const [, secret] = MASK_COMMAND.exec(line) ?? [];
        if (secret) this.secrets.add(secret.replace(/%(0D|0A|25)/g, decodeURIComponent));
      }
    };
  }
}
