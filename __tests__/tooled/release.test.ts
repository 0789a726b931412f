import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { freshWorld } from '../rig/fresh.js';

const { jobs } = parse(readFileSync('.github/workflows/release.yml', 'utf8'));
const steps: { name?: string; run?: string }[] = [...jobs.check.steps, ...jobs.major.steps];
const script = (name: string) => `set -o pipefail\n${steps.find((step) => step.name === name)?.run ?? 'exit 99'}`;

test('the major tag follows the highest release of its own major', async () => {
  const world = await freshWorld();
  for (const [tag, expected] of [
    ['v1.9.0', 'v1.9.0'],
    ['v1.10.0', 'v1.10.0'],
    ['v1.9.1', 'v1.10.0'],
    ['v2.0.0', 'v1.10.0'],
  ] as const) {
    world.remote.git('tag', '--annotate', '--message', tag, tag, world.remote.commit({ version: tag }));
    const clone = await world.laptop();
    const result = await clone.sh(script('Move it, unless a later release has it'), { TAG: tag });
    expect(result).toMatchObject({ code: 0 });
    expect(world.remote.read('version', 'v1')).toBe(expected);
  }
  expect(world.remote.git('cat-file', '-t', 'v1')).toBe('commit');
  expect(world.remote.read('version', 'v2')).toBe('v2.0.0');
});

test('a tag that package.json does not name is refused', async () => {
  const clone = await (await freshWorld({ 'package.json': '{"version":"1.2.3"}' })).laptop();
  const compare = (tag: string) =>
    clone.sh(script('Compare the tag with package.json'), {
      GITHUB_REF_TYPE: 'tag',
      GITHUB_REF_NAME: tag,
      GITHUB_OUTPUT: 'out',
    });
  expect(await compare('v1.2.3')).toMatchObject({ code: 0 });
  expect(await compare('v1.2.4')).toMatchObject({ code: 1, stdout: expect.stringContaining('says 1.2.3') });
});

test('a bundle that was never committed is refused', async () => {
  const clone = await (await freshWorld()).laptop();
  const compare = () => clone.sh(script('Compare dist/ with the source'));
  expect(await compare()).toMatchObject({ code: 0 });
  clone.write({ 'dist/chunk.js': '' });
  expect(await compare()).toMatchObject({ code: 1, stdout: expect.stringContaining('dist/chunk.js') });
});

test('a dispatch gives a fork both of its tags', async () => {
  const world = await freshWorld({ 'package.json': '{"version":"1.2.3"}' });
  const clone = await world.laptop();
  const dispatch = { GITHUB_REF_TYPE: 'branch', GITHUB_REF_NAME: 'main', GITHUB_OUTPUT: 'out' };
  expect(await clone.sh(script('Compare the tag with package.json'), dispatch)).toMatchObject({ code: 0 });
  expect(clone.read('out')).toBe('tag=v1.2.3\n');

  for (const { run } of jobs.major.steps.slice(1))
    expect(await clone.sh(run, { TAG: 'v1.2.3' })).toMatchObject({ code: 0 });

  expect(world.remote.git('rev-parse', 'v1', 'v1.2.3').split('\n')).toEqual([world.remote.tip(), world.remote.tip()]);
});

test('an annotated tag is named, with a command that mends it', async () => {
  const world = await freshWorld();
  const clone = await world.laptop();
  await clone.sh('git tag --annotate --message Release v1.2.3 && git push origin v1.2.3');
  const check = () => clone.sh(script("Check that the release's tag is lightweight"), { TAG: 'v1.2.3' });

  const { code, stdout } = await check();
  await clone.sh(stdout.split('Run: ')[1] ?? '');

  expect([code, (await check()).code]).toEqual([1, 0]);
});
