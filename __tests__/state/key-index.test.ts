import { expect, test } from '@jest/globals';
import { type EffectEvent, RESUMED } from '../../src/records/events.js';
import { event, tried } from '../effects/events.js';
import { freshPlatform, hoursFromNow, jsonl, once } from '../effects/scenarios.js';

const INDEX = '.git/holdfast/index/once.json';

const fileOf = (day: number) => `.holdfast/effects/once/2026-01-0${day}.jsonl`;

/** A file for each list of events, and a later one that has nothing to do with them. */
function days(...all: EffectEvent[][]) {
  return Object.fromEntries([...all, tried('other', 'sent')].map((events, day) => [fileOf(day + 1), jsonl(events)]));
}

/** A clone that has made its index. */
async function indexed(files: Record<string, string>) {
  const { world, platform } = await freshPlatform(files);
  const job = await world.job();
  await job.cli(['once', 'other', '--', 'false']);
  expect(job.read(INDEX)).toContain('"keys"');
  return { world, platform, job };
}

test('a key that is written into an old file after the index was made is not sent again', async () => {
  const { world, platform, job } = await indexed(days(tried('old', 'sent')));

  world.remote.commit({ [fileOf(1)]: jsonl([...tried('old', 'sent'), ...tried('digest', 'sent')]) });

  expect([(await once(job, platform)).code, platform.attempts]).toEqual([0, []]);
});

test.each([
  ['deleted', 'rm -r .git/holdfast/index'],
  ['cut short', `truncate -s 30 ${INDEX}`],
  ['of another shape', `sed -i s/keys/names/g ${INDEX}`],
  ['impossible to write', 'rm -r .git/holdfast/index; touch .git/holdfast/index'],
])('an index that is %s changes no answer', async (_name, damage) => {
  const { platform, job } = await indexed(days(tried('digest', 'sent')));

  await job.sh(damage);

  expect([(await once(job, platform)).code, platform.attempts]).toEqual([0, []]);
});

test('a damaged line stops every key, however old its file', async () => {
  const { world, platform, job } = await indexed(days(tried('old', 'sent')));

  world.remote.commit({ [fileOf(1)]: '{"v":1,"id":"e1","ke\n' });

  expect((await once(job, platform)).stderr).toContain(`${fileOf(1)}, line 1, is not a valid record`);
  expect(platform.attempts).toEqual([]);
});

test("a rest is ended by a person's word on another key, on another day", async () => {
  const resting = (key: string) => event(key, 'withdrawn', { until: hoursFromNow(9) });
  const resumed = event('later', 'withdrawn', { reason: RESUMED });
  const { platform, job } = await indexed(days([resting('digest')], [resting('later'), resumed]));

  await once(job, platform);

  expect(platform.attempts).toEqual(['digest']);
});

test('an old claim is in doubt, unless its outcome is in the file of another day', async () => {
  const [claim, outcome] = tried('overnight', 'sent') as [EffectEvent, EffectEvent];
  const { job } = await indexed(days([claim, ...tried('forgotten')], [outcome]));

  const { stdout } = await job.cli(['check']);

  expect(stdout).toContain('1 `once` key is in doubt');
  expect(stdout).toContain('forgotten is in doubt');
});
