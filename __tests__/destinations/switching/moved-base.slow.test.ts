import { expect, test } from '@jest/globals';
import { freshWorld } from '../../rig/fresh.js';
import { countedStep, pages, retitle } from './moved-base.js';
import { HEAD, PROPOSING, runDeclared } from './scenarios.js';

const [FEW, MANY] = [10, 70];

test.each([
  ['`generated` files', { generated: 'out' }],
  ['text files that merge cleanly', {}],
])('merging a base that changed the same %s takes no git process for each', async (_name, more) => {
  const processesFor = async (count: number) => {
    const world = await freshWorld(pages(count, 'old', 'old'));
    const inputs = { ...PROPOSING, ...more };
    await runDeclared(world, { ...inputs, run: retitle('first') });
    // The base's version is clearly the newer, so that `generated` keeps it whatever the machine's speed.
    const base = world.remote.commit(pages(count, 'old', 'base'), { date: Date.now() + 1000 });

    const { code, processes } = await (await countedStep(world, { ...inputs, run: retitle('second') }))();

    expect([code, world.remote.contains(HEAD, base)]).toEqual([0, true]);
    for (const [path, text] of Object.entries(pages(count, 'second', 'base')))
      expect(world.remote.read(path, HEAD)).toBe(text);
    return processes;
  };

  const [few, many] = [await processesFor(FEW), await processesFor(MANY)];

  expect(many - few).toBeLessThan((MANY - FEW) / 4);
});

test('a base that conflicts in many text files takes no git process for each', async () => {
  const processesFor = async (count: number) => {
    const world = await freshWorld(pages(count, 'old', 'old'));
    await runDeclared(world, { ...PROPOSING, run: retitle('first') });
    world.remote.commit(pages(count, 'base', 'old'));

    const { errors, processes } = await (await countedStep(world, { ...PROPOSING, run: retitle('second') }))();

    expect(errors.join()).toContain('conflicts with main');
    expect(world.remote.read('out/0.txt', HEAD)).toBe(pages(1, 'second', 'old')['out/0.txt']);
    return processes;
  };

  expect((await processesFor(MANY)) - (await processesFor(FEW))).toBeLessThan((MANY - FEW) / 4);
});
