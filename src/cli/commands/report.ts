import type { Context } from '../../config/context.js';
import { type JobMessage, tellRun } from '../../config/session.js';
import { name, parseValue } from '../../config/values.js';
import { log, maskOutput, shortened, UsageError } from '../../system/messages/index.js';

const LONGEST_VALUE = 200;
const LONGEST_MESSAGE = 50_000;

export function stage(context: Context, text: string): void {
  tell(context, { stage: maskOutput(parseValue('The stage', name, text)) });
}

export function report(context: Context, pairs: string[]): void {
  const reports = pairs.map((pair) => {
    const [key = '', text] = pair.split(/=(.*)/s);
    if (text === undefined)
      throw new UsageError(`${JSON.stringify(pair)} has no value.`, 'Write NAME=VALUE, such as sent=3.');
    const value = maskOutput(text.trim());
    const isCount = /^(0|[1-9]\d{0,14})$/.test(value);
    return {
      [maskOutput(parseValue('The name', name, key))]: isCount ? Number(value) : shortened(value, LONGEST_VALUE),
    };
  });
  // The values stay apart, since only the run knows which of them are amounts that add up as decimals.
  tell(context, ...reports.map((one) => ({ report: one })));
}

export function message(context: Context, text: string): void {
  if (!text.trim()) throw new UsageError('The message is empty.', 'Give it some text, or leave the call out.');
  if (text.length > LONGEST_MESSAGE)
    throw new UsageError(`The message is past the limit of ${LONGEST_MESSAGE} characters.`, 'Shorten it.');
  tell(context, { commitMessage: maskOutput(text.trim()) });
}

/** Outside a run this only warns, because people also run a job's script by hand. */
function tell(context: Context, ...messages: JobMessage[]): void {
  if (!messages.every((one) => tellRun(context, one))) log.warn('Not inside a Holdfast run, so this is not recorded.');
}
