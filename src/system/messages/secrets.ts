// Holds this process's known and suspected secrets. A known secret is masked everywhere, and a file that holds one is
// withheld. A suspected secret is masked only where a command's output is quoted to explain a failure.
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

/** Sets the function that reads the secrets which the run's other processes have learned of. */
export function followSecrets(read: () => string[]): void {
  readShared = read;
}

/** The known secrets as they were given, without their escaped or encoded forms. */
export function secretValues(): string[] {
  for (const value of readShared()) addSecret(value);
  return [...known];
}

export function suspectedValues(): string[] {
  return [...suspected];
}

/** Every form of every known secret, including secrets that another process has just learned of. */
export function knownSecrets(): readonly string[] {
  secretValues();
  return currentForms();
}

/** Longest first: masking a secret that is inside a longer one would leave the rest of the longer one visible. */
function currentForms(): string[] {
  forms ??= [...new Set([...known].flatMap(formsOf))].sort((a, b) => b.length - a.length);
  return forms;
}

/** The name of the variable that holds the secret of which `form` is a form. */
export function variableWith(form: string, env: NodeJS.ProcessEnv): string | undefined {
  return Object.entries(env).find(([, value = '']) => known.has(value) && formsOf(value).includes(form))?.[0];
}

/** For Holdfast's messages. The output of a user's command goes through `maskOutput` or `maskReason` instead. */
export function mask(text: string): string {
  return currentForms().reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
}

/** Masks each string before serialising, because masking the finished JSON could break its syntax. */
export function maskedJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, (_key, field: unknown) => (typeof field === 'string' ? mask(field) : field), indent);
}
