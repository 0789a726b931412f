import { UsageError } from '../system/messages/index.js';
import { type Fields, fieldText } from './fields.js';

export interface Condition {
  field: string;
  holds: (fields: Fields) => boolean;
}

/** `FIELD=VALUE` tests equality, and `FIELD~TEXT` tests for a substring in any letter case. `!` negates either. */
export function parseCondition(typed: string): Condition {
  const [, name, not, operator, wanted = ''] = /^(.+?)(!?)([=~])(.*)$/s.exec(typed) ?? [];
  const [field, text] = [name?.trim(), wanted.trim()];
  if (!field || (operator === '~' && !text))
    throw new UsageError(`--where is "${typed}".`, 'Expected FIELD=VALUE, FIELD!=VALUE, FIELD~TEXT or FIELD!~TEXT.');
  const test = (value = '') => (operator === '=' ? value === text : value.toLowerCase().includes(text.toLowerCase()));
  return { field, holds: (fields) => test(fieldText(fields, field)) !== Boolean(not) };
}
