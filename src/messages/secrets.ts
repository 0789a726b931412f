/** Shorter values ("true", "1234") stand in ordinary data by chance, so searching for them would withhold it all. */
export const SHORTEST_SECRET = 6;

let spellings: string[] = [];

/** Registers a value, each of its lines, and the forms that it takes in JSON and in a URL. */
export function addSecret(value: string): void {
  const parts = [value, ...value.split(/\r?\n/)].map((part) => part.trim());
  const forms = parts
    .filter((part) => part.length >= SHORTEST_SECRET)
    .flatMap((part) => [part, JSON.stringify(part).slice(1, -1), encodeURIComponent(part)]);
  // Longest first, so that masking a secret inside another leaves no half of the longer one.
  spellings = [...new Set([...spellings, ...forms])].sort((a, b) => b.length - a.length);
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
