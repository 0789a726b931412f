// Amounts are kept as decimal text and added as decimals, so that ten reports of 0.1 reach a limit of 1.
import Big from 'big.js';

/** Programs print small amounts with an exponent. The lengths are limited, since a sum keeps every digit. */
const AMOUNT = /^\$?((?:\d{1,15}(?:\.\d{1,24})?|\.\d{1,24})(?:e(?:-\d\d?|\+?0?\d))?)$/i;

/** Undefined unless the value is a number from zero up. */
export function parseAmount(value: string | number): string | undefined {
  const digits = AMOUNT.exec(String(value))?.[1];
  return digits && new Big(digits).toFixed();
}

export function sumOf(amounts: string[]): string {
  return amounts.reduce((sum, amount) => sum.plus(amount), new Big(0)).toFixed();
}

export function hasReached(amount: string, limit: number, share = 1): boolean {
  return new Big(amount).gte(new Big(limit).times(share));
}
