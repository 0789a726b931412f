export interface JsonOption {
  json?: boolean;
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...calls: string[]): string {
  return `\nExample${calls.length > 1 ? 's' : ''}:\n${calls.map((call) => `  holdfast ${call}`).join('\n')}`;
}
