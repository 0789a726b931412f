/** Shorter values ("true", "1234") stand in ordinary data by chance, so searching for them would withhold it all. */
export const SHORTEST_SECRET = 6;

const values = new Set<string>();
let spellings: string[] = [];

/** Registers a value, each of its lines, and the forms that they take in JSON, a URL, HTML and CSV. */
export function addSecret(value: string): void {
  values.add(value);
  const forms = maskableParts(value).flatMap(spellingsOf);
  // Longest first, so that masking a secret inside another leaves no half of the longer one.
  spellings = [...new Set([...spellings, ...forms])].sort((a, b) => b.length - a.length);
}

export function maskableParts(value: string): string[] {
  const parts = new Set([value, ...value.split(/\r?\n/)].map((part) => part.trim()));
  return [...parts].filter((part) => part.length >= SHORTEST_SECRET);
}

/** Languages disagree on which characters to escape, and how. */
function spellingsOf(text: string): string[] {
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

/** As they were given, to pass on to another process. */
export function secretValues(): string[] {
  return [...values];
}

export function knownSecrets(): readonly string[] {
  return spellings;
}

export function mask(text: string): string {
  return spellings.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
}

/** JSON with every string masked. Masking the finished text instead could cut through its syntax. */
export function maskedJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, (_key, field: unknown) => (typeof field === 'string' ? mask(field) : field), indent);
}
