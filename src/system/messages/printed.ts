// The one way out for whatever a user's command has printed, before that is stored or sent.

import { stripVTControlCharacters } from 'node:util';
import { withoutCredentials } from './credential-shapes.js';
import { encodedForms, escapedForms, keysIn, maskableParts, partsOf, SHORTEST_SECRET } from './secret-forms.js';
import { secretValues, suspectedValues } from './secrets.js';

/** So much of a secret is hidden wherever it stands, since a tool may have cut or wrapped the rest. */
const PIECE = 10;

/** Many addresses share a host, and which service answered is most of the evidence. */
const SHARED_HOST =
  /^[a-z][\w+.-]*:\/\/([^/@?]+(?=[/?]|$))?|(?<=^@?[\w.+-]+)@[a-z\d.-]+\.[a-z]+$|^@?([a-z\d-]+\.)+[a-z]{2,8}$/g;

type Mask = (text: string) => string;

/** For output that is used again, as by a repeat of `once`. Only known secrets are masked, so no guess can alter it. */
export const maskOutput: (text: string) => string = currentMask(secretValues, outputMask);

/** For words that are quoted to say why something failed. Whatever may be a credential is masked too. */
export const maskReason: (text: string) => string = currentMask(
  () => [...secretValues(), ...suspectedValues()],
  reasonMask,
);

/** Of an address or a cookie, only the keys are masked in pieces. Its other words, such as `/services/`, are in data too. */
export function outputMask(values: string[]): Mask {
  const secrets = values.flatMap(maskableParts);
  const paths = secrets.flatMap((secret) => /^[\w+.-]+:\/\/[^/]+(\/.{10,})/.exec(secret)?.[1] ?? []);
  return maskOf([...secrets, ...paths], secrets.flatMap(keysIn));
}

/** Masks `secrets` whole and `keys` in pieces too, escaped and encoded. Its time is linear in the text. */
function maskOf(secrets: string[], keys: string[]): Mask {
  const whole = [...new Set(secrets.flatMap((secret) => [...escapedForms(secret), ...encodedForms(secret)]))];
  const pieces = new Set(keys.flatMap(piecesOf));
  const beginnings = new Set([...pieces].map((piece) => piece.slice(0, SHORTEST_SECRET)));
  return (text) => {
    const hidden = new Uint8Array(text.length);
    for (const form of whole)
      for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length))
        hidden.fill(1, at, at + form.length);
    for (let at = 0; at < text.length; at++) {
      if (!beginnings.has(text.slice(at, at + SHORTEST_SECRET))) continue;
      for (let end = at + SHORTEST_SECRET; end <= at + PIECE; end++)
        if (pieces.has(text.slice(at, end))) hidden.fill(1, at, end);
    }
    return withStars(text, hidden);
  };
}

export function reasonMask(values: string[]): Mask {
  const secrets = values.flatMap(maskableParts);
  const maskValues = maskOf(secrets, secrets);
  const short = values.flatMap(partsOf).filter((part) => part.length < SHORTEST_SECRET);
  // A PIN is also part of other numbers, so a short value is masked only as a whole word.
  const pattern = short.map((part) => part.replace(/\W/g, '\\$&')).join('|');
  const words = pattern && new RegExp(`(?<![A-Za-z\\d])(${pattern})(?![A-Za-z\\d])`, 'g');
  return (text) => {
    // Colours and the zero bytes of UTF-16 would stand between a secret's characters.
    const masked = maskValues(stripVTControlCharacters(text).replace(/[^\P{Cc}\n\r\t]/gu, ''));
    return withoutCredentials(words ? masked.replace(words, '***') : masked);
  };
}

function piecesOf(secret: string): string[] {
  const telling = secret.replace(SHARED_HOST, '');
  const forms = telling.length < SHORTEST_SECRET ? [] : escapedForms(telling);
  return [...new Set([...forms, ...encodedForms(secret)])].flatMap((form) => {
    const length = Math.min(form.length, PIECE);
    return Array.from({ length: form.length - length + 1 }, (_none, start) => form.slice(start, start + length));
  });
}

function withStars(text: string, hidden: Uint8Array): string {
  let shown = '';
  for (let at = 0; at >= 0; ) {
    const start = hidden.indexOf(1, at);
    if (start < 0) return shown + text.slice(at);
    shown += `${text.slice(at, start)}***`;
    at = hidden.indexOf(0, start);
  }
  return shown;
}

/** Secrets are only ever added, so their number tells when a mask has to be made again. */
export function currentMask(valuesNow: () => string[], makeMask: (values: string[]) => Mask): Mask {
  let made: { count: number; mask: Mask } | undefined;
  return (text) => {
    const values = valuesNow();
    if (made?.count !== values.length) made = { count: values.length, mask: makeMask(values) };
    return made.mask(text);
  };
}
