import assert from 'node:assert/strict';
import { countedStep, pages, retitle } from '../destinations/switching/moved-base.js';
import { count, figure, heading, timed } from './figures.js';
import { withRepository } from './repository.js';

const FILES = 4000;
const HEAD = 'holdfast/pr/watch';
const INPUTS = { paths: 'out', generated: 'out', 'pull-request': 'true' };

export async function proposal(): Promise<void> {
  await withRepository(pages(FILES, 'old', 'old'), async (world) => {
    const measure = async (title: string) => {
      const { ms, result } = await timed(await countedStep(world, { ...INPUTS, run: retitle(title) }));
      assert.equal(result.outputs.outcome, 'proposed', result.log);
      const rewritten = world.remote.git('grep', '-l', `^${title}$`, HEAD, '--', 'out');
      assert.equal(rewritten.split('\n').length, FILES);
      figure('time', ms, 'ms');
      figure('git', result.processes, 'processes');
      return { ms, processes: result.processes };
    };
    await world.run({ ...INPUTS, run: retitle('first') });

    heading(`a run that rewrites ${count(FILES)} generated files in its pull request`);
    const before = await measure('second');

    heading('the next run, after the base has changed the same files');
    const base = world.remote.commit(pages(FILES, 'base', 'base'));
    const after = await measure('third');
    assert.ok(world.remote.contains(HEAD, base), 'The head lacks the moved base.');
    figure('time, over before', after.ms / before.ms, '×', 2);
    figure('git, over before', after.processes / before.processes, '×', 2);
  });
}
