import { copyFileSync, createReadStream, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseValue, timeLimit, wholeNumber } from '../../config/values.js';
import { FetchFailure, fetchToFile } from '../../effects/fetch.js';
import { loadCurrentConfig } from '../../effects/guard.js';
import { Misuse } from '../../messages/problem.js';
import { withScratchFolder } from '../../process/scratch.js';
import { parseTime } from '../../records/time.js';
import type { JsonOption } from '../options.js';
import { printData } from '../print.js';

interface Options extends JsonOption {
  out?: string;
  notBefore?: string;
  header?: string[];
  retries: string;
  timeout: string;
}

export async function fetchUrl(address: string, options: Options): Promise<void> {
  const request = {
    url: parseUrl(address),
    headers: (options.header ?? []).map(parseHeader),
    notBefore: options.notBefore === undefined ? undefined : await parseNotBefore(options.notBefore),
    retries: parseValue('--retries', wholeNumber(0, 10), options.retries),
    timeoutMs: parseValue('--timeout', timeLimit, options.timeout),
  };
  await withScratchFolder(async (folder) => {
    const file = join(folder, 'body');
    const reply = await fetchToFile({ ...request, file }).catch((error) => {
      if (options.json && error instanceof FetchFailure) printData(options, error.reply, () => '');
      throw error;
    });
    if (options.out) {
      mkdirSync(dirname(options.out), { recursive: true });
      copyFileSync(file, options.out);
    }
    if (options.json) printData(options, reply, () => '');
    else if (!options.out) await pipeline(createReadStream(file), process.stdout, { end: false });
  });
}

function parseUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new Misuse('The address is not an http or https URL without a password.', 'Pass credentials with --header.');
}

function parseHeader(header: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*([\t -~]*)$/.exec(header) ?? [];
  if (name && value !== undefined) return [name, value];
  throw new Misuse('A --header is malformed.', 'Expected "Name: value" on one line, in ASCII.');
}

async function parseNotBefore(text: string): Promise<number> {
  const parsed = parseTime(text.trim(), (await loadCurrentConfig()).timezone);
  if ('time' in parsed) return parsed.time;
  throw new Misuse(`--not-before: ${parsed.flaw}.`, '');
}
