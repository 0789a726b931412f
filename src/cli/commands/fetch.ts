import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { FetchFailure, type FetchRequest, fetchToFile } from '../../collect/fetch.js';
import { saveReply } from '../../collect/save-reply.js';
import { type Context, loadCurrentConfig } from '../../config/context.js';
import { parseValue, timeLimit, wholeNumber } from '../../config/values.js';
import { UsageError } from '../../system/messages/index.js';
import { withScratchFolder } from '../../system/process/scratch.js';
import { parseTime } from '../../system/time/time.js';
import type { JsonOption } from '../options.js';
import { printJson } from '../print.js';

interface Options extends JsonOption {
  out?: string;
  notBefore?: string;
  header?: string[];
  retries: string;
  timeout: string;
}

export async function fetchUrl(context: Context, address: string, options: Options): Promise<void> {
  const request = {
    url: parseUrl(address),
    headers: (options.header ?? []).map(parseHeader),
    notBefore: options.notBefore === undefined ? undefined : await parseNotBefore(context, options.notBefore),
    retries: parseValue('--retries', wholeNumber(0, 10), options.retries),
    timeoutMs: parseValue('--timeout', timeLimit, options.timeout),
  };
  await withScratchFolder((folder) => download({ ...request, file: join(folder, 'body') }, options));
}

async function download(request: FetchRequest, options: Options): Promise<void> {
  const reply = await fetchToFile(request).catch((error) => {
    if (options.json && error instanceof FetchFailure) printJson(error.reply, 2);
    throw error;
  });
  if (options.json) printJson(reply, 2);
  if (options.out) await saveReply(request, reply, options.out);
  else if (!options.json) await pipeline(createReadStream(request.file), process.stdout, { end: false });
}

function parseUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new UsageError(
    'The address is not an http or https URL without a password.',
    'Pass credentials with --header.',
  );
}

function parseHeader(header: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*([\t -~]*)$/.exec(header) ?? [];
  if (name && value !== undefined) return [name, value];
  throw new UsageError('A --header is malformed.', 'Expected "Name: value" on one line, in ASCII.');
}

async function parseNotBefore(context: Context, text: string): Promise<number> {
  const parsed = parseTime(text.trim(), (await loadCurrentConfig(context)).timezone);
  if ('time' in parsed) return parsed.time;
  throw new UsageError(`--not-before: ${parsed.flaw}.`, '');
}
