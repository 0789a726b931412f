import { expect, test } from '@jest/globals';
import { type EffectEvent, RESUMED } from '../../src/records/events.js';
import { event, tried } from '../effects/events.js';
import { hoursFromNow, once } from '../effects/scenarios.js';
import { days, fileOf, INDEX, indexed } from './indexed-clone.js';

test.each([
  ['deleted', 'rm -r .git/holdfast/index'],
  ['cut short', `truncate -s 30 ${INDEX}`],
  ['of another shape', `sed -i s/keys/names/g ${INDEX}`],
  ['impossible to write', 'rm -r .git/holdfast/index; touch .git/holdfast/index'],
])('an index that is %s changes no answer', async (_name, damage) => {
  const { platform, job } = await indexed(days(tried('digest', 'sent')));

  await job.sh(damage);

  expect({ code: (await once(job, platform)).code, attempts: platform.attempts }).toEqual({ code: 0, attempts: [] });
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
