import { Unmergeable } from '../../rig/pulls/pulls.js';
import type { Pull } from '../../rig/world.js';
import { hasPrivateFile } from './rules.js';
import type { Scene } from './scene.js';
import type { ReviewDeed } from './steps.js';

/** Returns what the owner did, if anything. */
export function review(scene: Scene, pull: Pull | undefined, { verdict, deletesHead }: ReviewDeed): string | undefined {
  if (!pull) return undefined;
  const ending = `pull request ${pull.number}${deletesHead ? ', and deletes its head' : ''}`;
  if (verdict === 'close') {
    decline(scene, pull, deletesHead);
    return `closes ${ending}`;
  }
  // Merging the old history back would be the owner's own mistake.
  if (scene.outdatedHeads.has(pull.headSha)) return undefined;
  if (scene.model.isPurged && hasPrivateFile(scene, pull.headSha)) return undefined;
  try {
    scene.world.pulls.merge(pull.number, verdict, { deleteHead: deletesHead });
  } catch (error) {
    if (error instanceof Unmergeable) return undefined;
    throw error;
  }
  scene.unsettle();
  return `merges (by ${verdict}) ${ending}`;
}

function decline(scene: Scene, pull: Pull, deleteHead: boolean): void {
  const { model, world, tally } = scene;
  const survey = scene.survey();
  const isOn = (branch: string, id: string) => survey.branchesWith(id).includes(branch);
  const dropped = model.excuse(({ id }) => isOn(pull.head, id) && !isOn('main', id));
  tally.add('excused', 'in a closed pull request', dropped);
  for (const id of model.takenOut) if (isOn('main', id) && !isOn(pull.head, id)) model.takenOut.delete(id);
  model.hasDeclined = true;
  world.pulls.close(pull.number, { deleteHead });
  scene.unsettle();
}
