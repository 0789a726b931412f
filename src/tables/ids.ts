const ADDRESS_OR_HANDLE = /^@?[^\s@/]+@[^\s@/]+$|^@[\w.-]+$/;

export function isRecipient(id: string): boolean {
  return id.includes('@') && ADDRESS_OR_HANDLE.test(id);
}

/** What an id is known by. Letter case counts, as in a video's id, but an e-mail address and an @handle have none. */
export function idKey(id: string): string {
  return isRecipient(id) ? id.toLowerCase() : id;
}
