import type { Context } from '../../config/context.js';
import { Problem } from '../../system/messages/index.js';
import { makeScratchFolder, removeFolder } from '../../system/process/scratch.js';
import { Playground } from '../playground.js';
import { print } from '../print.js';

const FILE = 'readings.jsonl';

export async function demo(_context: Context, { keep }: { keep?: boolean }): Promise<void> {
  const folder = makeScratchFolder();
  try {
    const playground = await Playground.create(folder, FILE, row('first'));
    const show = async (title: string, expected: string, script: string): Promise<void> => {
      print(`\n${title}`);
      const { outcome, log } = await playground.runJob(script);
      print(log.replace(/^(?=.)/gm, '   '));
      if (outcome !== expected)
        throw new Problem(`That run should have ended ${expected}, not ${outcome}.`, 'Please report this.');
    };
    const append = (id: string) => `echo '${row(id)}' >> ${FILE}`;

    print(`A job appends one row to ${FILE} on each run. The remote and the clones are in ${folder}.`);
    const race = `${append('raced')}; ${playground.asRival(append('rival'))}`;
    await show('1. A rival pushes to the same file while the job runs.', 'pushed', race);
    playground.refuse('main');
    await show('2. The remote protects main.', 'rescued', append('protected'));
    playground.refuse('everything');
    await show('3. The remote refuses every push, as it wants signed commits.', 'archived', append('refused'));
    playground.refuse('nothing');
    await show('4. The remote accepts pushes again, and the next run recovers both results.', 'pushed', append('last'));

    print(`\n${FILE} on the remote, every row once:\n${await playground.remoteGit('show', `main:${FILE}`)}`);
    print(`\nIts history:\n${await playground.remoteGit('log', '--reverse', '--format=%h %s%n%w(0,8,8)%-b', 'main')}`);
  } finally {
    if (!keep) removeFolder(folder);
  }
}

function row(id: string): string {
  return JSON.stringify({ id });
}
