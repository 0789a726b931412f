/** JSON lines with these ids. */
export function rows(...ids: string[]): string {
  return ids.map((id) => `{"id":"${id}"}\n`).join('');
}

/** A shell command that appends one such row. */
export function append(id: string, file = 'rows.jsonl'): string {
  return `echo '{"id":"${id}"}' >> ${file}`;
}
