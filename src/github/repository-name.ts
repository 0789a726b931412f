/** `owner/name`, from any spelling of a remote's address. */
export function repositoryOf(remoteUrl: string): string {
  const parts = remoteUrl.replace(/(\.git)?\/*$/, '').split(/[/:]/);
  return parts.slice(-2).join('/');
}

export function isSameRepository(one: string | undefined, other: string | undefined): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}
