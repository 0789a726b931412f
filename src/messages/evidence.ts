// What a job has printed is not ours to vouch for, and an issue is read by more people, for longer, than a log.
import { mask, SHORTEST_SECRET } from './secrets.js';

/** So much of a secret is hidden wherever it stands: a tool may have cut, wrapped or escaped the rest. */
const PIECE = 10;

const AUTHORIZATION = /(\b(?:Bearer|Basic) (?=\S*\d)|\b(?:authorization|cookie|x-api-key)["']?: *)\S.{7,}/gi;

/** Masks these values however short they are, in pieces, and in base64. */
export function thoroughMask(values: Iterable<string>): (text: string) => string {
  const lines = [...values].flatMap((value) => value.split('\n')).map((line) => line.trim());
  const secrets = lines.flatMap((line) => [line, ...credentialsIn(line)]).filter(Boolean);
  const long = secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
  const pieces = new Set(long.flatMap(piecesOf));
  // A PIN is also part of other numbers.
  const short = secrets
    .filter((secret) => secret.length < SHORTEST_SECRET)
    .map((secret) => secret.replace(/\W/g, '\\$&'));
  const words = short.length > 0 && new RegExp(`(?<![A-Za-z\\d])(${short.join('|')})(?![A-Za-z\\d])`, 'g');

  return (given) => {
    const text = long.reduce((masked, secret) => masked.replaceAll(secret, '***'), mask(given));
    const hidden = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++)
      for (let end = at + SHORTEST_SECRET; end <= at + PIECE; end++)
        if (pieces.has(text.slice(at, end))) hidden.fill(1, at, end);
    const shown = text.replace(/./gs, (unit, at: number) => (hidden[at] ? (hidden[at - 1] ? '' : '***') : unit));
    return words ? shown.replace(words, '***') : shown;
  };
}

/** A tool that is given a URL may print its password alone. */
function credentialsIn(secret: string): string[] {
  if (!secret.includes('://') || !URL.canParse(secret)) return [];
  const { password, searchParams } = new URL(secret);
  const keys = [...searchParams.values()].filter((value) => value.length >= SHORTEST_SECRET && /\d/.test(value));
  return [password, new URLSearchParams(`=${password}`).get('') ?? '', ...keys];
}

function piecesOf(secret: string): string[] {
  // Many addresses share a scheme and a host, and to know which service answered is most of the evidence.
  const telling = secret.replace(/^[a-z][\w+.-]*:\/\/([^/@?]+(?=[/?]|$))?/, '');
  const forms = telling.length < SHORTEST_SECRET ? [] : [telling, encodeURIComponent(telling), ...inBase64(telling)];
  return forms.flatMap((form) => {
    const length = Math.min(form.length, PIECE);
    return Array.from({ length: form.length - length + 1 }, (_none, start) => form.slice(start, start + length));
  });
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
    .replace(/((?::\/\/|\*\*\*)[^\s?#]*)[?#][^\s'"`]+|(\/[^\s?/]*)\?[^\s?=]*=[^\s'"`]*/g, '$1$2')
    .replace(AUTHORIZATION, '$1***');
}

/** A path may hold a key too, which only the runner knows to be one. */
export function withHostsOnly(text: string): string {
  return withoutCredentials(text).replace(/(:\/\/[^\s/]+|\*\*\*)\/\S*?(?=[.,:)'"`]*(\s|$))/g, '$1');
}
