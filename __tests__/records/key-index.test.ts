import { expect, test } from '@jest/globals';
import { tried } from '../effects/events.js';
import { jsonl, once } from '../effects/scenarios.js';
import { days, fileOf, indexed } from './indexed-clone.js';

test('a key that is written into an old file after the index was made is not sent again', async () => {
  const { world, platform, job } = await indexed(days(tried('old', 'sent')));

  world.remote.commit({ [fileOf(1)]: jsonl([...tried('old', 'sent'), ...tried('digest', 'sent')]) });

  expect([(await once(job, platform)).code, platform.attempts]).toEqual([0, []]);
});
