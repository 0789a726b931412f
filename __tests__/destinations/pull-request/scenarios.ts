import { freshWorld } from '../../rig/fresh.js';
import type { Inputs } from '../../rig/runner/manifest.js';
import type { Files, World } from '../../rig/world.js';
import { append, rows } from '../delivery/rows.js';

export const HEAD = 'holdfast/pr/watch';
export const FILE = 'data/rows.jsonl';

/** A repository whose main takes only pull requests, and has the row `first`. */
export async function protectedWorld(files: Files = {}): Promise<World> {
  const world = await freshWorld({ [FILE]: rows('first'), ...files });
  world.git.rules.ruleset = ['main'];
  return world;
}

export function proposing(world: World, run: string, inputs: Inputs = {}) {
  return world.run({ run, paths: 'data', 'pull-request': 'true', ...inputs });
}

export function proposeRow(world: World, id: string, inputs?: Inputs) {
  return proposing(world, append(id, FILE), inputs);
}

/** As `1 merged`, `2 open`. */
export function pullStates({ pulls }: World): string[] {
  return pulls.all.map(({ number, merged, state }) => `${number} ${merged ? 'merged' : state}`);
}

/** Runs `act` while the next push of the head is on its way. */
export function duringPushOfHead({ git }: World, act: () => void): void {
  git.onPush = ({ refs }) => {
    if (!refs.includes(`refs/heads/${HEAD}`)) return undefined;
    git.onPush = undefined;
    act();
    return undefined;
  };
}

export const AUTO_MERGE = { 'pull-request': 'auto-merge: squash' };
