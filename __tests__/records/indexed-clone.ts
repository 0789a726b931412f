import { expect } from '@jest/globals';
import type { EffectEvent } from '../../src/records/events.js';
import { tried } from '../effects/events.js';
import { freshPlatform, jsonl } from '../effects/scenarios.js';

export const INDEX = '.git/holdfast/index/once.json';

export const fileOf = (day: number) => `.holdfast/effects/once/2026-01-0${day}.jsonl`;

/** A file for each list of events, and a later one that has nothing to do with them. */
export function days(...all: EffectEvent[][]) {
  return Object.fromEntries([...all, tried('other', 'sent')].map((events, day) => [fileOf(day + 1), jsonl(events)]));
}

/** A clone that has made its index. */
export async function indexed(files: Record<string, string>) {
  const { world, platform } = await freshPlatform(files);
  const job = await world.job();
  await job.cli(['once', 'other', '--', 'false']);
  expect(job.read(INDEX)).toContain('"keys"');
  return { world, platform, job };
}
