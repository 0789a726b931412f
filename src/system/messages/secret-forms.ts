// Lists the forms that a secret can take after a tool has split, escaped or encoded it.

/** Shorter values ("true", "1234") occur in ordinary data by chance, and would get innocent files withheld. */
export const SHORTEST_SECRET = 6;

/** Matches the segment of a webhook's path that is its key, and not an ordinary word or a file name. */
const KEY_IN_PATH = /^(?=.*\d)(?=.*[a-z])(?=.*[a-z\d]{12})[\w:-]{16,}$/i;

const CREDENTIAL_NAME = /key|token|secret|sig|auth|pass/i;

/** The value, each of its lines, and the credentials inside a URL or JSON, since a tool may print any one alone. */
export function partsOf(value: string): string[] {
  const lines = [value, ...(credentialsInJson(value) ?? [value]).flatMap((text) => text.split(/\r?\n/))].map((line) =>
    line.trim(),
  );
  return [...new Set(lines.flatMap((line) => [line, ...credentialsIn(line)]))].filter(Boolean);
}

export function maskableParts(value: string): string[] {
  return partsOf(value).filter((part) => part.length >= SHORTEST_SECRET);
}

/** The parts of a secret that cannot occur by chance: a whole password, but only the keys in a URL or cookie. */
export function keysIn(secret: string): string[] {
  const isAddress = secret.includes('://');
  const words = secret.split(isAddress ? /[\s;,"'{}=&?/:@]/ : /[\s;,"'{}=&?]/).filter(Boolean);
  const isKey = (word: string) =>
    word.length >= 10 && (/\d[a-z]|[a-z]\d|[a-z\d]{16}/i.test(word) || (word.match(/[a-z][A-Z]/g) ?? []).length >= 3);
  return words.length === 1 ? [secret] : words.filter(isKey);
}

/** Undefined unless `value` is a JSON object. Its other lines, such as `"active": true`, occur in innocent files. */
function credentialsInJson(value: string): string[] | undefined {
  if (!value.trimStart().startsWith('{')) return undefined;
  const found: string[] = [];
  try {
    JSON.parse(value, (name, field) => {
      const isNamed = CREDENTIAL_NAME.test(name) && !/ur[il]$|type$/i.test(name);
      if (typeof field === 'string' && (isNamed || KEY_IN_PATH.test(field))) found.push(field);
    });
    return found;
  } catch {
    return undefined;
  }
}

function credentialsIn(secret: string): string[] {
  if (!/^[\w+.-]+:\/\/\S+$/.test(secret) || !URL.canParse(secret)) return [];
  const { password, pathname, searchParams } = new URL(secret);
  const inQuery = [...searchParams].filter(([name, value]) => CREDENTIAL_NAME.test(name) && /\d/.test(value));
  // If the query holds the key, a long word in the path is only the id of a resource.
  const keys = [...(inQuery.length > 0 ? [] : pathname.split('/')), ...searchParams.values()].filter((part) =>
    KEY_IN_PATH.test(part),
  );
  const decoded = new URLSearchParams(`=${password}`).get('') ?? '';
  return [password, decoded, ...inQuery.map(([, value]) => value), ...keys];
}

export function formsOf(value: string): string[] {
  return maskableParts(value).flatMap((part) => [...escapedForms(part), ...encodedForms(part)]);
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

export function encodedForms(secret: string): string[] {
  // Inside longer base64, a secret starts at one of three offsets, and its end characters depend on its neighbours.
  const inBase64 = (['base64', 'base64url'] as const).flatMap((alphabet) =>
    [0, 1, 2].map((offset) => {
      const bytes = Buffer.from(' '.repeat(offset) + secret);
      return bytes.toString(alphabet).slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
    }),
  );
  return [...inBase64, Buffer.from(secret).toString('hex')];
}
