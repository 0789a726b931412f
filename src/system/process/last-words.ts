import { maskReason } from '../messages/index.js';
import { obeyMasks } from './shared-secrets.js';

const KEPT_CHARACTERS = 64 * 1024;
const LONGEST_LINE = 300;

/** Listens to one stream of a user's command, for the values that it masks and for the lines with which it ends. */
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

  /** Masked, and as a terminal would have left them. For when the command has ended. */
  lines(most: number): string[] {
    const heard = this.ended + obeyMasks(this.unended);
    // The first word may be the end of a secret, too little of it to be known.
    const whole = heard.length < KEPT_CHARACTERS ? heard : heard.replace(/^\S{0,300}/, '…');
    const lines = maskReason(whole)
      .split('\n')
      .map((line) => line.trimEnd().split('\r').at(-1) as string);
    return lines.filter(Boolean).slice(-most).map(fitted);
  }
}

/** A line is cut between words, so that the runner still knows its own secrets in a summary. */
function fitted(line: string): string {
  return line.length > LONGEST_LINE ? line.slice(0, LONGEST_LINE).replace(/[\w+/=.~%-]*[\ud800-\udbff]?$/, '…') : line;
}
