import type { Dice } from '../dice.js';
import { paste } from './admin-form.js';
import type { Scene } from './scene.js';
import { dataBranchOf, type JobSetup, rowLine } from './setup.js';

/** Returns what the owner did. A row that the form refuses is not owed. */
export async function addRow(scene: Scene, number: number): Promise<string> {
  const id = `post-by-hand-${number}`;
  const { code } = await paste(scene, `holdfast queue add ${scene.setup.queue} '${rowLine(id)}'`);
  if (code !== 0) {
    scene.tally.add('lines', 'queue add refused');
    return `tries to queue ${id} through the admin form, which refuses`;
  }
  scene.model.owed.push({ id, folder: 'news', isQueued: true });
  scene.model.unaware.add('news');
  return `queues ${id} through the admin form`;
}

/** Deletes a row that has not gone out from one copy of the queue's file. Returns what the owner did, if anything. */
export function takeRowOut(scene: Scene, isOnMain: boolean, dice: Dice): string | undefined {
  const { model, setup } = scene;
  const job = scene.job('news') as JobSetup;
  const survey = scene.survey();
  const branch = isOnMain || !dataBranchOf(job) ? 'main' : survey.homeOf(job);
  const lines = survey.read(branch, setup.queueFile);
  const unsent = model.owed.filter(({ id }) => lines.includes(rowLine(id)) && !model.sent.includes(id));
  if (unsent.length === 0) return undefined;
  const { id } = dice.pick(unsent);
  const kept = lines.filter((line) => line !== rowLine(id)).map((line) => `${line}\n`);
  scene.commit({ [setup.queueFile]: kept.join('') }, branch);
  model.excuse((row) => row.id === id);
  model.takenOut.add(id);
  return `takes ${id} out of ${setup.queueFile} on ${branch}`;
}
