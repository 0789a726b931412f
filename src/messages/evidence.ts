// What a job has printed is not ours to vouch for, and an issue is read by more people, for longer, than a log.
import { mask, SHORTEST_SECRET, secretValues } from './secrets.js';

/** So much of a secret is hidden wherever it stands: a tool may have cut, wrapped or escaped the rest. */
const SHORTEST_PIECE = 10;

const AUTHORIZATION = /(\b(?:Bearer|Basic) (?=\S*\d)|\b(?:authorization|cookie|x-api-key)["']?: *)\S.{7,}/gi;

/** Masks the known secrets and `others`, however short, in pieces, and in base64. */
export function maskThoroughly(text: string, others: string[]): string {
  const secrets = [...secretValues(), ...others].flatMap((secret) => secret.split('\n')).map((line) => line.trim());
  const hidden = new Uint8Array(text.length);
  for (const piece of new Set(secrets.filter((secret) => secret.length >= SHORTEST_SECRET).flatMap(piecesOf)))
    for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) hidden.fill(1, at, at + piece.length);
  const shown = text.replace(/./gs, (unit, at: number) => (hidden[at] ? (hidden[at - 1] ? '' : '***') : unit));
  // A PIN is also part of other numbers.
  const short = secrets.filter((secret) => secret && secret.length < SHORTEST_SECRET);
  const words = short.map(
    (secret) => new RegExp(`(?<![A-Za-z\\d])${secret.replace(/\W/g, '\\$&')}(?![A-Za-z\\d])`, 'g'),
  );
  return words.reduce((masked, word) => masked.replace(word, '***'), mask(shown));
}

function piecesOf(secret: string): string[] {
  // Many addresses share a host, and to know which service answered is most of the evidence.
  const telling = secret.replace(/^https?:\/\/([^/@?]+(?=[/?]|$))?/, '');
  const forms = telling.length < SHORTEST_SECRET ? [] : [telling, encodeURIComponent(telling), ...inBase64(telling)];
  const pieces = forms.flatMap((form) => {
    const length = Math.min(form.length, SHORTEST_PIECE);
    return Array.from({ length: form.length - length + 1 }, (_none, start) => form.slice(start, start + length));
  });
  return [secret, ...pieces];
}

/** At each of the three offsets that it can have in a longer text, less the characters that its neighbours decide. */
function inBase64(secret: string): string[] {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(' '.repeat(offset) + secret);
    return bytes.toString('base64').slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
}

/** Without the places where credentials usually stand: a URL's user name and query, and a header. */
export function withoutCredentials(text: string): string {
  return text
    .replace(/:\/\/[^\s/]*@/g, '://')
    .replace(/((?::\/\/|\*\*\*)[^\s?#]*)[?#][^\s'"`]+|\?[^\s?=]*=[^\s'"`]*/g, '$1')
    .replace(AUTHORIZATION, '$1***');
}

/** A path may hold a key too, which only the runner knows to be one. */
export function withHostsOnly(text: string): string {
  return withoutCredentials(text).replace(/(:\/\/[^\s/]+|\*\*\*)\/\S*?(?=[.,:)'"`]*(\s|$))/g, '$1');
}
