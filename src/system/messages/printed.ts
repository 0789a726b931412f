// Everything that a user's command prints must be masked here before it is stored or sent.

import { stripVTControlCharacters } from 'node:util';
import { withoutCredentials } from './credential-shapes.js';
import { encodedForms, escapedForms, keysIn, maskableParts, partsOf, SHORTEST_SECRET } from './secret-forms.js';
import { secretValues, suspectedValues } from './secrets.js';

/** This many consecutive characters of a secret are masked anywhere, since a tool may cut or wrap a secret. */
const PIECE = 10;

/** A host alone is not masked: many addresses share it, and it tells the reader which service answered. */
const SHARED_HOST =
  /^[a-z][\w+.-]*:\/\/([^/@?]+(?=[/?]|$))?|(?<=^@?[\w.+-]+)@[a-z\d.-]+\.[a-z]+$|^@?([a-z\d-]+\.)+[a-z]{2,8}$/g;

type Mask = (text: string) => string;

/** For output that is used again, as by a repeat of `once`. A guess could corrupt it, so only known secrets go. */
export const maskOutput: (text: string) => string = currentMask(secretValues, outputMask);

/** For output that is quoted to explain a failure. Anything that may be a credential is masked too. */
export const maskReason: (text: string) => string = currentMask(
  () => [...secretValues(), ...suspectedValues()],
  reasonMask,
);

/** Only the keys in a URL or cookie are masked in pieces, since words such as `/services/` occur in data too. */
export function outputMask(values: string[]): Mask {
  const secrets = values.flatMap(maskableParts);
  const paths = secrets.flatMap((secret) => /^[\w+.-]+:\/\/[^/]+(\/.{10,})/.exec(secret)?.[1] ?? []);
  return maskOf([...secrets, ...paths], secrets.flatMap(keysIn));
}

/** Masks whole `secrets` and pieces of `keys`, in escaped and encoded forms too, in time linear in the text. */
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
  // The digits of a PIN occur inside other numbers, so a short value is masked only as a whole word.
  const pattern = short.map((part) => part.replace(/\W/g, '\\$&')).join('|');
  const words = pattern && new RegExp(`(?<![A-Za-z\\d])(${pattern})(?![A-Za-z\\d])`, 'g');
  return (text) => {
    // Colour codes and the zero bytes of UTF-16 are removed first, because they could split up a secret.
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

/** Caches a mask. Secrets are only ever added, so a change in their number shows that the mask is out of date. */
export function currentMask(valuesNow: () => string[], makeMask: (values: string[]) => Mask): Mask {
  let made: { count: number; mask: Mask } | undefined;
  return (text) => {
    const values = valuesNow();
    if (made?.count !== values.length) made = { count: values.length, mask: makeMask(values) };
    return made.mask(text);
  };
}
