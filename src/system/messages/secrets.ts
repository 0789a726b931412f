// What this process knows to be secret, and what it only suspects. A known secret is masked everywhere, and a file that
// holds one is withheld. A suspected one is masked only where a command's words are quoted as a reason.
import { formsOf } from './secret-forms.js';

const known = new Set<string>();
const suspected = new Set<string>();
let forms: string[] | undefined;
let readShared = (): string[] => [];

export function addSecret(value: string): void {
  if (known.size < known.add(value).size) forms = undefined;
}

export function suspectSecret(value: string): void {
  suspected.add(value);
}

/** Names where the run's other processes leave the secrets that they learn of. `read` returns the new ones. */
export function followSecrets(read: () => string[]): void {
  readShared = read;
}

/** As they were given, to pass on to another process. */
export function secretValues(): string[] {
  for (const value of readShared()) addSecret(value);
  return [...known];
}

export function suspectedValues(): string[] {
  return [...suspected];
}

/** Every form of every known secret, including those that another process has just learned of. */
export function knownSecrets(): readonly string[] {
  secretValues();
  return currentForms();
}

/** Longest first, so that masking a secret inside another leaves no half of the longer one. */
function currentForms(): string[] {
  forms ??= [...new Set([...known].flatMap(formsOf))].sort((a, b) => b.length - a.length);
  return forms;
}

/** The variable that holds the secret which has this form. */
export function variableWith(form: string, env: NodeJS.ProcessEnv): string | undefined {
  return Object.entries(env).find(([, value = '']) => known.has(value) && formsOf(value).includes(form))?.[0];
}

/** For Holdfast's own words. What a user's command has printed goes through `maskOutput` or `maskReason`. */
export function mask(text: string): string {
  return currentForms().reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
}

/** JSON with every string masked. Masking the finished text instead could cut through its syntax. */
export function maskedJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, (_key, field: unknown) => (typeof field === 'string' ? mask(field) : field), indent);
}
