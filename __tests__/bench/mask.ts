import { randomBytes } from 'node:crypto';
import { reasonMask } from '../../src/system/messages/index.js';
import { figure, heading, median, timed } from './figures.js';

const MEGABYTE = 2 ** 20;
const secrets = Array.from({ length: 20 }, () => randomBytes(20).toString('hex'));

/** Ordinary output, and the kinds that make a careless pattern go back over its text. */
const OUTPUTS: Record<string, string> = {
  'a log': '2026-07-14T08:00:00Z GET https://api.example.com/v1/items?page=7 200 in 35 ms\n',
  'a secret, again and again': `${secrets[0]} `,
  'one word': 'aB3',
  'addresses without an end': '://***/?',
  'headers without a value': 'Bearer token: ',
};

export async function mask(): Promise<void> {
  const maskText = reasonMask(secrets);
  for (const [title, unit] of Object.entries(OUTPUTS)) {
    const timeFor = async (bytes: number) => {
      const text = unit.repeat(bytes / unit.length);
      const times = [];
      for (let round = 0; round < 3; round++) times.push((await timed(async () => maskText(text))).ms);
      return median(times);
    };
    heading(title);
    const [small, large] = [await timeFor(MEGABYTE), await timeFor(8 * MEGABYTE)];
    figure('1 MB', small, 'ms');
    figure('8 MB ÷ 1 MB', large / small, '×', 16);
  }
}
