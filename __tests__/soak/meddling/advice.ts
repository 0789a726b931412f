import type { Alert } from '../channels.js';
import type { Dice } from '../dice.js';
import { review } from './reviews.js';
import type { Scene } from './scene.js';

type Follower = (scene: Scene, alert: Alert, text: string, dice: Dice) => string | undefined;

/** Each makes one kind of change that alerts advise, if this one does, and returns what the owner did. */
const FOLLOWERS: Record<string, Follower> = {
  'leave main': (scene, _, text, dice) => {
    const job = scene.setup.jobs.find(({ destination }) => destination === 'main');
    if (!job || !scene.isProtected || !text.includes('Set `pull-request: true` or `data-branch`')) return undefined;
    job.destination = dice.pick(['pull request', 'store-1']);
    scene.saveSetup();
    return `switches ${job.name} to ${job.destination}`;
  },
  'state branch': (scene, _, text) => {
    if (scene.setup.hasStateBranch || !text.includes('Add `state-branch: true`')) return undefined;
    scene.setup.hasStateBranch = true;
    scene.saveSetup();
    return 'turns the state branch on';
  },
  generated: (scene, _, text) => {
    const job = scene.setup.jobs.find(({ isGenerated, folder }) => !isGenerated && text.includes(`${folder}/snapshot`));
    if (!job || !text.includes('in `generated`')) return undefined;
    job.isGenerated = true;
    scene.saveSetup();
    return `lists the snapshot of ${job.name} in \`generated\``;
  },
  'close the pull request': (scene, _, text) => {
    const number = Number(text.match(/Resolve .* at \S+\/pull\/(\d+), or close /)?.[1]);
    const pull = scene.world.pulls.open().find((open) => open.number === number);
    return review(scene, pull, { kind: 'review', verdict: 'close', deletesHead: false });
  },
  'skip a check': (scene, _, text) => {
    const { skippedChecks } = scene.setup;
    const [, check = '', job = ''] = text.match(/add `((?:output|failures):([^`]+))` to `skip-checks`/) ?? [];
    // The queue is allowed to run dry, but a job that still runs is not allowed to fail for ever.
    const isFair = check.startsWith('output') || scene.isRetired(job);
    if (!check || !isFair || skippedChecks.includes(check)) return undefined;
    skippedChecks.push(check);
    scene.saveSetup();
    return `skips the check ${check}`;
  },
  // This is the manual's advice, since no run of a job that is gone can end its alert.
  'close the issue': (scene, { key, number, awaiting }, text) => {
    const job = key.match(/^job:(\S+)/)?.[1];
    // An issue that waits for files to be applied or discarded is answered with one of its lines.
    if (!job || job === 'admin' || !scene.isRetired(job) || awaiting.length > 0) return undefined;
    if (scene.answered.has(text)) {
      scene.fail('endless', `The owner closed the issue of ${job}, and it is open again with the same advice.`);
    }
    scene.answered.add(text);
    for (const issue of scene.world.api.issues) if (issue.number === number) issue.state = 'closed';
    scene.unsettle();
    return `closes the issue of ${job}, which has been renamed`;
  },
};

/** Makes one change that an open alert advises. False if there is none to make. */
export function followAdvice(scene: Scene, dice: Dice): boolean {
  for (const alert of scene.alerts) {
    for (const [kind, follow] of Object.entries(FOLLOWERS)) {
      const done = follow(scene, alert, alert.sentences.join('\n'), dice);
      if (!done) continue;
      scene.tell(`As the alert "${alert.key}" advises, the owner ${done}.`);
      scene.tally.add('advice', kind);
      return true;
    }
  }
  return false;
}
