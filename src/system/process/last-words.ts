import { maskReason } from '../messages/index.js';
import { obeyMasks } from './shared-secrets.js';

const KEPT_CHARACTERS = 64 * 1024;
const LONGEST_LINE = 300;

/** Listens to one output stream of a user's command. It obeys `::add-mask::`, and keeps the last lines. */
export class LastWords {
  private readonly decoder = new TextDecoder();
  private ended = '';
  private unended = '';

  readonly hear = (chunk: Buffer): void => {
    const text = this.unended + this.decoder.decode(chunk, { stream: true });
    const end = text.lastIndexOf('\n') + 1;
    this.ended = (this.ended + obeyMasks(text.slice(0, end))).slice(-KEPT_CHARACTERS);
    this.unended = text.slice(end).slice(-KEPT_CHARACTERS);
  };

  /** The last lines, masked, and as a terminal would show them. Call this only after the command has ended. */
  lines(most: number): string[] {
    const heard = this.ended + obeyMasks(this.unended);
    // After a cut, the first word may be the tail of a secret that is too short to be recognised.
    const whole = heard.length < KEPT_CHARACTERS ? heard : heard.replace(/^\S{0,300}/, '…');
    const lines = maskReason(whole)
      .split('\n')
      .map((line) => line.trimEnd().split('\r').at(-1) as string);
    return lines.filter(Boolean).slice(-most).map(fitted);
  }
}

/** Cuts a long line between words, because the runner cannot mask half of a secret in a job summary. */
function fitted(line: string): string {
  return line.length > LONGEST_LINE ? line.slice(0, LONGEST_LINE).replace(/[\w+/=.~%-]*[\ud800-\udbff]?$/, '…') : line;
}
