import { expect, test } from '@jest/globals';
import { freshJob, JOB } from '../schedule/scenarios.js';
import { BUDGET, titlesOf } from './scenarios.js';

test('a job stops at its budget, one alert says so, and both end with the day', async () => {
  const job = await freshJob({ run: `${JOB}\nholdfast report cost=0.1 cost=0.2`, budget: 'model' }, undefined, BUDGET);
  await job.dispatch('2 08:00');
  await job.dispatch('2 09:00');

  const stopped = await job.dispatch('2 10:00');

  expect([stopped.code, job.starts.length]).toEqual([0, 2]);
  expect(titlesOf(job)).toEqual(['Holdfast: The budget model is used up: 0.6 of 5 this month, and 0.6 of 0.6 today.']);
  await job.dispatch('3 08:00');
  expect([job.starts.length, titlesOf(job)]).toEqual([3, []]);
});

test('a job that meets a quota is green, and is not started again before its time', async () => {
  const job = await freshJob({ run: `${JOB}\necho half > half.txt\nholdfast later 2h\nexit 75` });

  const { code, outputs, summary } = await job.dispatch('2 08:00');
  await job.dispatch('2 09:59');

  expect([code, outputs['exit-code'], outputs.stage, titlesOf(job)]).toEqual([0, '75', '', []]);
  expect(summary).toMatch(/put off until 2026-03-02T10:00.*Set aside in artifact 1: half\.txt/s);
  expect([job.starts.length, job.rows().length, job.world.remote.read('half.txt')]).toEqual([1, 1, undefined]);
  await job.dispatch('2 10:01');
  expect(job.starts).toHaveLength(2);
});
