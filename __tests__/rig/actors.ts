import type { IncomingMessage } from 'node:http';
import { carriesToken } from './http.js';
import type { Site } from './site.js';

export const LOGINS = {
  workflow: 'github-actions[bot]',
  reader: 'github-actions[bot]',
  app: 'holdfast-app[bot]',
  personal: 'mona',
} as const;

/** The kind of token that a request carries. */
export type Actor = keyof typeof LOGINS;

export function actorOf(request: IncomingMessage, site: Site): Actor | undefined {
  if (carriesToken(request, site.token)) return 'workflow';
  if (carriesToken(request, site.readToken)) return 'reader';
  if (carriesToken(request, site.appToken)) return 'app';
  return carriesToken(request, site.personalToken) ? 'personal' : undefined;
}

/** Adds fields that `toEqual` does not see, so that only the tests that care have to name them. */
export function withHidden<Shown extends object, Hidden extends object>(shown: Shown, hidden: Hidden): Shown & Hidden {
  for (const [name, value] of Object.entries(hidden)) Object.defineProperty(shown, name, { value });
  return shown as Shown & Hidden;
}
