import { stripVTControlCharacters } from 'node:util';
import { MOST_LOG_LINES } from '../config/values.js';
import { type ErrorDetails, secretValues, thoroughMask } from '../messages/index.js';
import { openTaps, type Tap } from '../process/tap.js';

const KEPT_CHARACTERS = 64 * 1024;
const LONGEST_LINE = 300;
const MASK_COMMAND = /^\s*::add-mask::(.+)/;

/** As on a runner, what one command has masked stays masked for the next. */
const maskedByJob = new Set<string>();

/** Listens to what a job prints on its way to the log: for the end of its standard error, and for what it calls secret. */
export class JobOutput {
  private stderr = '';
  private taps: Tap[] = [];
  private masker?: (text: string) => string;

  constructor(private readonly possibleSecrets: string[]) {}

  /** The descriptors to give the job. If no pipe can be made, they are this process's own. */
  async listen(stdout: 1 | 2, inActions: boolean): Promise<{ stdout: number; stderr: number }> {
    const readMasks = maskReader();
    const keep = (text: string) => {
      readMasks(text);
      this.stderr = (this.stderr + text).slice(-KEPT_CHARACTERS);
    };
    const wanted: Parameters<typeof openTaps>[0] = [[process.stderr, keep]];
    if (inActions) wanted.push([stdout === 1 ? process.stdout : process.stderr, maskReader()]);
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
    const whole = this.stderr.length < KEPT_CHARACTERS ? this.stderr : this.stderr.replace(/^[\w+/=.~%-]*/, '…');
    const lines = stripVTControlCharacters(whole)
      .replace(/[^\P{Cc}\n\r\t]/gu, '')
      .split('\n')
      .map((line) => line.trimEnd().split('\r').at(-1) as string)
      .filter((line) => line && !MASK_COMMAND.test(line));
    const masked = this.mask(lines.slice(-MOST_LOG_LINES).join('\n'));
    const fitted = (line: string) =>
      line.length > LONGEST_LINE ? line.slice(0, LONGEST_LINE).replace(/[\w+/=.~%-]*[\ud800-\udbff]?$/, '…') : line;
    return masked ? masked.split('\n').map(fitted) : [];
  }

  private mask(text: string): string {
    this.masker ??= thoroughMask([...secretValues(), ...maskedByJob, ...this.possibleSecrets]);
    return this.masker(text);
  }
}

function maskReader(): (text: string) => void {
  let unended = '';
  return (text) => {
    const lines = (unended + text).split('\n');
    unended = (lines.pop() as string).slice(0, KEPT_CHARACTERS);
    for (const line of lines) {
      const [, secret] = MASK_COMMAND.exec(line) ?? [];
      if (secret) maskedByJob.add(secret.replace(/%(0D|0A|25)/g, decodeURIComponent));
    }
  };
}
