import type { Environment } from '../system/environment.js';

/** `owner/name`, from any spelling of a remote's address. */
export function repositoryOf(remoteUrl: string): string {
  const parts = remoteUrl.replace(/(\.git)?\/*$/, '').split(/[/:]/);
  return parts.slice(-2).join('/');
}

export function isSameRepository(one: string | undefined, other: string | undefined): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}

/** False for a clone from another host. On GitHub, the same name would mean a different repository. */
export function isOnServer({ repository, serverUrl }: Environment, originUrl: string): boolean {
  return repository !== undefined || originUrl.includes(new URL(serverUrl).hostname);
}
