import { name, parseValue } from '../../config/values.js';
import { log } from '../../messages/log.js';
import { shortened } from '../../messages/phrases.js';
import { Misuse } from '../../messages/problem.js';
import { mask } from '../../messages/secrets.js';
import { type Note, sumReports, tellRun } from '../../state/session.js';

const LONGEST_VALUE = 200;

export function stage(text: string): void {
  tell({ stage: parseValue('The stage', name, text) });
}

export function report(pairs: string[]): void {
  const reports = pairs.map((pair) => {
    const [key = '', text] = pair.split(/=(.*)/s);
    if (text === undefined)
      throw new Misuse(`${JSON.stringify(pair)} has no value.`, 'Write NAME=VALUE, such as sent=3.');
    const value = mask(text.trim());
    const isCount = /^(0|[1-9]\d{0,14})$/.test(value);
    return { [parseValue('The name', name, key)]: isCount ? Number(value) : shortened(value, LONGEST_VALUE) };
  });
  tell({ report: sumReports(reports) });
}

/** A job's script is also run by hand, and should not break there. */
function tell(note: Note): void {
  if (!tellRun(note)) log.warn('Not inside a Holdfast run, so this is not recorded.');
}
