/** Counts what really happened, by topic. */
export class Tally {
  readonly #topics = new Map<string, Record<string, number>>();

  add(topic: string, kind: string, amount = 1): void {
    const counts = this.of(topic);
    this.#topics.set(topic, { ...counts, [kind]: (counts[kind] ?? 0) + amount });
  }

  of(topic: string): Record<string, number> {
    return this.#topics.get(topic) ?? {};
  }

  toString(): string {
    const lines = [...this.#topics].map(([topic, counts]) => {
      const kinds = Object.entries(counts).map(([kind, amount]) => `${kind} ${amount}`);
      return `${topic.padEnd(12)}${kinds.sort().join(', ')}\n`;
    });
    return lines.sort().join('');
  }
}
