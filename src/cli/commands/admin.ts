import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Context } from '../../config/context.js';
import { type Settled, tellRun } from '../../config/session.js';
import { updateAlerts } from '../../run/report/after-admin-command.js';
import { codeBlock, mask, shellWord, shortened } from '../../system/messages/index.js';
import { execute } from '../../system/process/execute.js';
import { parseAdminLine } from '../admin-line.js';
import { channelsOfStep } from '../channels.js';

/** A runner drops a job summary that is larger than 1 MiB. */
const MOST_CHARACTERS = 200_000;

export async function admin(context: Context, given: string[]): Promise<void> {
  // Report a failure first, in case the line is refused. The message at the end replaces this one.
  tellRun(context, { admin: { hasFailed: true } });
  const words = parseAdminLine(given.length === 1 ? (given[0] as string) : given.map(shellWord).join(' '));
  const printed: Buffer[] = [];
  const relayTo = (stream: NodeJS.WriteStream) => (chunk: Buffer) => {
    printed.push(chunk);
    stream.write(chunk);
  };
  const outlets = { stdout: relayTo(process.stdout), stderr: relayTo(process.stderr) };
  const { code } = await execute(process.execPath, [process.argv[1] as string, ...words], outlets);
  process.exitCode = code;

  const transcript = `$ holdfast ${words.map(shellWord).join(' ')}\n${Buffer.concat(printed).toString()}`.trimEnd();
  if (context.summaryFile)
    appendFileSync(context.summaryFile, `\n${codeBlock(shortened(mask(transcript), MOST_CHARACTERS))}\n`);

  const maySettle = ['queue', 'recover', 'catch-up'].includes(words[0] as string);
  const settled = code !== 2 && maySettle ? settledBy(words, code) : undefined;
  const isInRun = tellRun(context, { admin: { hasFailed: code !== 0, settled } });
  if (settled && !isInRun && context.inActions && !context.dryRun)
    await updateAlerts(context, channelsOfStep(context), settled);
}

function settledBy(args: string[], code: number): Settled {
  const text = { type: 'string' } as const;
  const options = { branch: text, 'data-branch': text, apply: text, discard: text };
  const { values } = parseArgs({ args, options, strict: false });
  const answered = code === 0 ? (values.apply ?? values.discard)?.toString() : undefined;
  return { branch: values.branch?.toString(), dataBranch: values['data-branch']?.toString(), answered };
}
