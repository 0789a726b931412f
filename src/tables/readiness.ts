import { misspelledAs, shortened } from '../system/messages/index.js';
import { type Fields, fieldText, fieldValue } from './fields.js';

/** The values that a row must have, by field. */
export type Ready = Record<string, string | number | boolean>;

export interface Waiting {
  reason: string;
  /** Set if the author may think that the row is ready: a field is misspelled, or a value is not true or false. */
  unclear?: 'field' | 'value';
}

const YES = /^(true|yes|y|1(\.0+)?)$/i;
const NO = /^(false|no|n|0(\.0+)?)$/i;

/** Undefined for a row that is ready. */
export function waitingFor(ready: Ready, fields: Fields): Waiting | undefined {
  const unmet = Object.entries(ready).find(([field, wanted]) => !hasValue(fields, field, wanted));
  if (!unmet) return undefined;
  const [field, wanted] = unmet;
  const stray = strayField(fields, field, wanted);
  if (stray) return { reason: `it has \`${stray}\` in place of \`${field}\``, unclear: 'field' };
  const text = fieldText(fields, field);
  return {
    reason: `\`${field}\` is ${text ? `"${shortened(text, 60)}"` : 'not set'}, and must be ${JSON.stringify(wanted)}`,
    unclear: typeof wanted === 'boolean' && text && !YES.test(text) && !NO.test(text) ? 'value' : undefined,
  };
}

/** If the row lacks `field`, finds a field with nearly the same name that has the wanted value. */
export function strayField(fields: Fields, field: string, wanted: Ready[string]): string | undefined {
  if (fieldValue(fields, field) !== undefined) return undefined;
  return Object.keys(fields).find((name) => hasValue(fields, name, wanted) && misspelledAs(field, [name]));
}

function hasValue(fields: Fields, field: string, wanted: Ready[string]): boolean {
  const text = fieldText(fields, field) ?? '';
  if (typeof wanted === 'boolean') return (wanted ? YES : NO).test(text);
  if (typeof wanted === 'number') return text !== '' && Number(text) === wanted;
  return text.normalize().toLowerCase() === wanted.normalize().toLowerCase();
}
