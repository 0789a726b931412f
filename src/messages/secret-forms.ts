// The forms that a secret takes once a tool has taken it apart, escaped it or encoded it.

/** Shorter values ("true", "1234") stand in ordinary data by chance, so searching for them would withhold it all. */
export const SHORTEST_SECRET = 6;

/** A segment of a webhook's path that is its key, as opposed to a word or a file's name. */
const KEY_IN_PATH = /^(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{12})[\w:-]{16,}$/i;

/** The value, each of its lines and, for a URL, the credentials inside it, since a tool may print those alone. */
export function partsOf(value: string): string[] {
  const lines = [value, ...value.split(/\r?\n/)].map((line) => line.trim());
  return [...new Set(lines.flatMap((line) => [line, ...credentialsIn(line)]))].filter(Boolean);
}

export function maskableParts(value: string): string[] {
  return partsOf(value).filter((part) => part.length >= SHORTEST_SECRET);
}

function credentialsIn(secret: string): string[] {
  if (!/^[\w+.-]+:\/\/\S+$/.test(secret) || !URL.canParse(secret)) return [];
  const { password, pathname, searchParams } = new URL(secret);
  const inQuery = [...searchParams].filter(
    ([name, value]) => /key|token|secret|sig|auth|pass/i.test(name) && /\d/.test(value),
  );
  const keys = [...pathname.split('/'), ...searchParams.values()].filter((part) => KEY_IN_PATH.test(part));
  const decoded = new URLSearchParams(`=${password}`).get('') ?? '';
  return [password, decoded, ...inQuery.map(([, value]) => value), ...keys];
}

/** Languages disagree on which characters to escape, and how. */
export function escapedForms(text: string): string[] {
  const hex = (character: string, digits: number) => character.charCodeAt(0).toString(16).padStart(digits, '0');
  const asUnicodeEscape = (character: string) => `\\u${hex(character, 4)}`;
  const json = JSON.stringify(text).slice(1, -1);
  const ascii = json.replace(/[^ -~]/g, asUnicodeEscape);
  const component = encodeURIComponent(text);
  const strict = component.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`);
  const html = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return [
    text,
    json,
    ascii, // Python's json.dumps
    ascii.replaceAll('/', '\\/'), // PHP
    json.replace(/[<>&]/g, asUnicodeEscape), // Go
    component,
    encodeURI(text),
    new URLSearchParams({ '': text }).toString().slice(1),
    strict,
    strict.replaceAll('%2F', '/'), // Python's quote
    strict.replaceAll('%20', '+'), // Python's urlencode
    html,
    html.replaceAll('"', '&quot;').replaceAll("'", '&#x27;'),
    text.replaceAll('"', '""'),
  ];
}

/** In hex, and in both alphabets of base64. */
export function encodedForms(secret: string): string[] {
  // In a longer text a secret has one of three offsets. The characters at either end depend on its neighbours.
  const inBase64 = (['base64', 'base64url'] as const).flatMap((alphabet) =>
    [0, 1, 2].map((offset) => {
      const bytes = Buffer.from(' '.repeat(offset) + secret);
      return bytes.toString(alphabet).slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
    }),
  );
  return [...inBase64, Buffer.from(secret).toString('hex')];
}
