import type { Dice } from '../dice.js';
import { followAdvice } from './advice.js';
import { dispatch, workOffBacklog } from './job-runs.js';
import { pasteOfferedLine } from './offered-lines.js';
import { review } from './reviews.js';
import { checkAlways, whereIs } from './rules.js';
import type { Scene } from './scene.js';
import type { JobSetup } from './setup.js';
import { checkNoneSkipped } from './times.js';

const MOST_DEEDS = 30;
const MOST_PASSES = 6;

/** The owner does what the open alerts say, until they say nothing new. */
export async function heedAlerts(scene: Scene, dice: Dice): Promise<void> {
  for (let deeds = 0; deeds < MOST_DEEDS && scene.alerts.length > 0; deeds++) {
    // A line is promised to work in the state that raised it, so an alert from before a change is first brought up to date.
    for (const job of scene.setup.jobs) if (scene.model.unaware.has(job.folder)) await dispatch(scene, job, dice);
    if (followAdvice(scene, dice)) continue;
    liftProtection(scene);
    if (!(await pasteOfferedLine(scene, dice))) return;
  }
}

function liftProtection(scene: Scene): void {
  if (!scene.isProtected) return;
  scene.isProtected = false;
  scene.setRules();
  scene.tell('The owner lifts the protection of main.');
}

/** The faults and the meddling stop. Then every alert has to end, and every row has to arrive. */
export async function settle(scene: Scene, dice: Dice): Promise<void> {
  scene.tell('The faults stop.');
  let lastRanAt = 0;
  for (let pass = 1; ; pass++) {
    lastRanAt = scene.clock.now;
    for (const job of scene.setup.jobs) {
      await dispatch(scene, job, dice, true);
      await workOffBacklog(scene, job, dice);
    }
    await heedAlerts(scene, dice);
    liftProtection(scene);
    if (scene.alerts.length === 0 && unsentRows(scene).length === 0 && scene.model.unaware.size === 0) break;
    if (pass === MOST_PASSES) break;
    for (const pull of scene.world.pulls.open()) {
      const done = review(scene, pull, { kind: 'review', verdict: 'squash', deletesHead: true });
      if (done) scene.tell(`The owner ${done}.`);
    }
    // The claim of a runner that was lost is left alone until it has lapsed.
    if (pass === 2) {
      scene.clock.skipDay();
      scene.tell('A day passes.');
    }
  }

  const survey = scene.survey();
  checkAlways(scene, survey);
  for (const { key, sentences } of scene.alerts) {
    scene.fail('endless', `The owner has done what alerts say, and "${key}" is still open: ${sentences.join(' ')}`);
  }
  for (const row of scene.model.owed.filter((owed) => !survey.isDelivered(owed))) {
    scene.fail('stranded', `In the end ${whereIs(row, scene.job(row.folder) as JobSetup, survey)}.`);
  }
  for (const job of scene.setup.jobs) checkNoneSkipped(scene, job, lastRanAt);
  for (const id of unsentRows(scene)) scene.fail('unsent', `${id} is in the queue, and was never sent.`);
}

function unsentRows({ model }: Scene): string[] {
  return model.owed.filter(({ id, isQueued }) => isQueued && !model.sent.includes(id)).map(({ id }) => id);
}
