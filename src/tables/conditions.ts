import { UsageError } from '../system/messages/index.js';
import { type Fields, fieldText } from './fields.js';

export interface Condition {
  field: string;
  holds: (fields: Fields) => boolean;
}

/** `FIELD=VALUE` or, for a field that contains the text in any letter case, `FIELD~TEXT`. A `!` turns either round. */
export function parseCondition(typed: string): Condition {
  const [, name, not, operator, wanted = ''] = /^(.+?)(!?)([=~])(.*)$/s.exec(typed) ?? [];
  const [field, text] = [name?.trim(), wanted.trim()];
  if (!field || (operator === '~' && !text))
    throw new UsageError(`--where is "${typed}".`, 'Expected FIELD=VALUE or FIELD~TEXT, or either with != or !~.');
  const test = (value = '') => (operator === '=' ? value === text : value.toLowerCase().includes(text.toLowerCase()));
  return { field, holds: (fields) => test(fieldText(fields, field)) !== Boolean(not) };
}
