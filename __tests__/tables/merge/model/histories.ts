import fc from 'fast-check';

/** What a file shows of an item. No edit changes a `key`, and no version holds one twice. */
export interface Entry {
  key?: string;
  text: string;
}

export interface Item extends Entry {
  /** Its place in the base, which no file shows. A new item has none. */
  origin?: number;
}

export interface History {
  base: Item[];
  ours: Item[];
  theirs: Item[];
}

export type Action = 'insert' | 'append' | 'edit' | 'remove' | 'consume' | 'move';

export interface Plan {
  keys: 'none' | 'some' | 'all';
  /** With `distinct`, no text is ever written twice. */
  texts: 'repeated' | 'distinct';
  ours?: Action[];
  theirs?: Action[];
}

const ACTIONS: Action[] = ['insert', 'append', 'edit', 'remove', 'consume', 'move'];

export const nameOf = ({ key, text }: Entry): string => `${key ?? ''}=${text}`;

export function histories(plan: Plan): fc.Arbitrary<History> {
  const draw = fc.record({ text: fc.nat(3), key: fc.nat(3), hasKey: fc.boolean() });
  const script = (actions = ACTIONS) =>
    fc.array(fc.record({ action: fc.constantFrom(...actions), at: fc.nat(11), to: fc.nat(11), draw }), {
      maxLength: 3,
    });
  const scripts = { start: fc.array(draw, { maxLength: 5 }), ours: script(plan.ours), theirs: script(plan.theirs) };

  return fc.record(scripts).map(({ start, ours, theirs }) => {
    let written = 0;
    const textOf = (text: number) => String(plan.texts === 'distinct' ? written++ : text);
    const keyOf = (key: string, hasKey: boolean) =>
      plan.keys === 'all' || (plan.keys === 'some' && hasKey) ? key : undefined;
    const base = start.map(({ text, hasKey }, origin) => ({
      origin,
      key: keyOf(`old${origin}`, hasKey),
      text: textOf(text),
    }));

    const play = (steps: typeof ours): Item[] => {
      const items: Item[] = [...base];
      for (const { action, at, to, draw } of steps) {
        const index = action === 'consume' ? 0 : at % items.length;
        const item = items[index];
        if (action === 'insert' || action === 'append') {
          const key = keyOf(`new${draw.key}`, draw.hasKey);
          if (key && items.some((other) => other.key === key)) continue;
          items.splice(action === 'append' ? items.length : to % (items.length + 1), 0, {
            key,
            text: textOf(draw.text),
          });
        } else if (item) {
          items.splice(index, 1);
          if (action === 'edit') items.splice(index, 0, { ...item, text: textOf(draw.text) });
          if (action === 'move') items.splice(to % (items.length + 1), 0, item);
        }
      }
      return items;
    };
    return { base, ours: play(ours), theirs: play(theirs) };
  });
}
