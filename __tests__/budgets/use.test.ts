import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseAmount, sumOf } from '../../src/budgets/amounts.js';
import { useOf } from '../../src/budgets/use.js';
import { parseSettings } from '../../src/config/parse.js';

const settingsOf = (text: string) => parseSettings(Buffer.from(text), 'holdfast.yml');
const row = (timestamp: string, spent: string, more = {}) => {
  return {
    id: timestamp,
    job: 'agent',
    stage: 'run',
    exitCode: 0,
    ok: true,
    budget: 'model',
    timestamp,
    spent,
    ...more,
  };
};

test('amounts add up exactly, in any order', () => {
  const millionths = fc.array(fc.bigInt(0n, 10n ** 18n), { maxLength: 50 });
  const asText = (amount: bigint) => `${amount / 10n ** 6n}.${String(amount % 10n ** 6n).padStart(6, '0')}`;
  fc.assert(
    fc.property(millionths, (amounts) => {
      const sum = sumOf(amounts.map((amount) => parseAmount(asText(amount)) as string));
      expect(sum).toBe(asText(amounts.reduce((all, one) => all + one, 0n)).replace(/\.?0*$/, ''));
    }),
    { seed: 29 },
  );
});

test.each([
  ['0.42', '0.42'],
  ['$0.420', '0.42'],
  ['.5', '0.5'],
  ['1.5e-05', '0.000015'],
  ['1E+3', '1000'],
  [7, '7'],
  ['0', '0'],
  ...['-1', 'null', 'NaN', '', '0,42', '1e999', '1e-999', '9'.repeat(40)].map((text) => [text, undefined]),
])('%j as an amount is %j', (value, amount) => {
  expect(parseAmount(value as string)).toBe(amount);
});

test('days and months are those of the time zone, and a limit is reached at its very value', () => {
  const settings = settingsOf('timezone: Asia/Tokyo\nbudgets: { model: { count: cost, per-day: 0.3, per-month: 9 } }');
  const rows = [
    row('2026-02-28T14:59:00Z', '100'),
    row('2026-02-28T15:00:00Z', '1'),
    row('2026-03-01T15:00:00Z', '0.1'),
    row('2026-03-02T01:00:00Z', '0.2'),
  ];

  expect(useOf(settings, 'model', { rows, drawing: new Map() }, Date.parse('2026-03-02T14:59:00Z'))).toEqual([
    { key: 'per-month', spent: '1.3', limit: 9, isReached: false },
    { key: 'per-day', spent: '0.3', limit: 0.3, isReached: true },
  ]);
});

test("a row counts once, for the budget that it names or, once that name has gone, for its job's", () => {
  const settings = settingsOf('budgets: { llm: { count: cost, per-day: 9 }, other: { count: cost, per-day: 9 } }');
  const rows = [
    row('2026-03-02T01:00:00Z', '1'),
    row('2026-03-02T01:00:00Z', '1'),
    row('2026-03-02T02:00:00Z', '2', { budget: 'llm', artifact: 7 }),
    row('2026-03-02T03:00:00Z', '2', { budget: 'llm', artifact: 7 }),
    row('2026-03-02T04:00:00Z', '4', { budget: 'other' }),
  ];

  const use = useOf(
    settings,
    'llm',
    { rows, drawing: new Map([['agent', 'llm']]) },
    Date.parse('2026-03-02T12:00:00Z'),
  );

  expect(use).toMatchObject([{ spent: '3' }]);
});

test.each([
  ['{ count: cost }', '`budgets.a.per-day` is missing. Expected `per-day`, `per-month` or both.'],
  ['{ per-month: 5 }', 'needs `count`'],
  ['{ per-day: 0.5 }', 'is 0.5. Expected a whole number of rows, or a `count`.'],
  ['{ count: cost, per-day: $5 }', 'without a currency sign'],
  ['{ count: cost, per-day: 5 }\nqueues: { q: { file: q.jsonl, budget: a } }', 'the queue q names this budget'],
])('the budget %s is refused', (budget, says) => {
  expect(() => settingsOf(`budgets:\n  a: ${budget}\n`)).toThrow(says);
});
