import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startWorld } from '../../rig/world.js';
import { Dice } from '../dice.js';
import type { Tally } from '../tally.js';
import { heedAlerts, settle } from './heeding.js';
import { changeHistory } from './history-changes.js';
import { runJob } from './job-runs.js';
import { Violation } from './model.js';
import { addRow, takeRowOut } from './queue-edits.js';
import { review } from './reviews.js';
import { checkAlways } from './rules.js';
import { Scene } from './scene.js';
import { changeSetup } from './setup-changes.js';
import type { Step } from './steps.js';

export interface Failure {
  violation: Violation;
  /** Those that did something, up to the one that broke the rule. */
  steps: Step[];
  story: string[];
  /** The folder with the remote, the artifacts, the logs and the issues. */
  evidence: string;
}

/** Plays the steps in a fresh world, and stops at the first violation of a rule that is not `ignored`. */
export async function playRound(seed: number, steps: Step[], tally: Tally, ignored: string[]) {
  const world = await startWorld();
  const scene = new Scene(world, tally, ignored);
  const played: Step[] = [];
  const story: string[] = [];
  const note = (label: string) => {
    story.push(...scene.story.splice(0).map((sentence) => `${label.padStart(3)}  ${sentence}`));
  };
  try {
    await scene.open();
    for (const step of steps) {
      await take(scene, step, new Dice(`${seed}/play/${step.number}`)).finally(() => {
        if (scene.story.length > 0) played.push(step);
        note(String(step.number));
      });
    }
    await settle(scene, new Dice(`${seed}/settle`)).finally(() => note('end'));
    return undefined;
  } catch (error) {
    if (!(error instanceof Violation)) throw new Error(`Seed ${seed}:\n${story.join('\n')}`, { cause: error });
    return { violation: error, steps: played, story, evidence: keepEvidence(scene) } satisfies Failure;
  } finally {
    await world.close();
  }
}

async function take(scene: Scene, step: Step, dice: Dice): Promise<void> {
  if ('work' in step) return void (await runJob(scene, step, dice));
  if (step.kind === 'heed alerts') return heedAlerts(scene, dice);
  const done = await meddle(scene, step, dice);
  if (!done) return;
  scene.tell(`The owner ${done}.`);
  scene.tally.add('meddling', step.kind === 'review' ? (step.verdict === 'close' ? 'close' : 'merge') : step.kind);
  checkAlways(scene, scene.survey());
}

function meddle(scene: Scene, step: Exclude<Step, { work: object } | { kind: 'heed alerts' }>, dice: Dice) {
  switch (step.kind) {
    case 'squash':
    case 'rewrite':
    case 'purge':
      return changeHistory(scene, step, dice);
    case 'review':
      return review(scene, dice.pick(scene.world.pulls.open()), step);
    case 'add row':
      return addRow(scene, step.number);
    case 'take row out':
      return takeRowOut(scene, step.where === 'on main', dice);
    default:
      return changeSetup(scene, step, step.number);
  }
}

function keepEvidence({ world, logs }: Scene): string {
  const folder = mkdtempSync(join(tmpdir(), 'holdfast-meddling-'));
  cpSync(world.remote.dir, join(folder, 'remote.git'), { recursive: true });
  for (const { id, runId, file } of world.artifacts.all) cpSync(file, join(folder, `${runId}-artifact-${id}.tar.gz`));
  for (const [name, log] of logs) writeFileSync(join(folder, `${name}.log`), log);
  const issues = world.api.issues.map(({ state, title, body }) => `${state.toUpperCase()} ${title}\n${body}\n`);
  writeFileSync(join(folder, 'issues.log'), issues.join('\n'));
  writeFileSync(join(folder, 'pulls.json'), JSON.stringify(world.pulls.all, undefined, 2));
  return folder;
}
