import type { Dice } from '../dice.js';
import { PRIVATE_FILE, type Scene } from './scene.js';
import type { HistoryDeed } from './steps.js';

/** Force-pushes main, and returns what the owner did, if anything. */
export function changeHistory(scene: Scene, { kind }: HistoryDeed, dice: Dice): string | undefined {
  const { remote, pulls } = scene.world;
  if (kind === 'purge' && scene.model.isPurged) return undefined;
  for (const { headSha } of pulls.all) scene.outdatedHeads.add(headSha);
  scene.unsettle();
  if (kind === 'purge') {
    const lines = remote.pipe(['fast-export', '--no-data', 'main']).split('\n');
    const kept = lines.filter((line) => !(/^[MD] /.test(line) && line.endsWith(` ${PRIVATE_FILE}`)));
    remote.pipe(['fast-import', '--quiet', '--force'], kept.join('\n'));
    scene.model.isPurged = true;
    return `purges ${PRIVATE_FILE} from main's history`;
  }
  const count = 2 + dice.below(5);
  const parent = kind === 'rewrite' ? remote.attempt('rev-parse', '--verify', `main~${count}`) : undefined;
  const date = `${Math.floor(scene.clock.now / 1000)} +0000`;
  const args = ['commit-tree', '-m', 'Tidy the history', ...(parent ? ['-p', parent] : []), 'main^{tree}'];
  const commit = remote.pipe(args, '', { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }).trim();
  remote.git('update-ref', 'refs/heads/main', commit);
  return parent ? `rewrites main's last ${count} commits as one` : "squashes all of main's history";
}
