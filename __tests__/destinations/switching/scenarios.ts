import { execSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { choicesIn } from '../../alerts/listeners.js';
import { submit } from '../../cli/scenarios.js';
import type { Inputs } from '../../rig/runner/manifest.js';
import type { JobOptions, World } from '../../rig/world.js';
import { append } from '../delivery/rows.js';

export const FILE = 'out/rows.jsonl';
export const HEAD = 'holdfast/pr/watch';

export const PLAIN = { paths: 'out' };
export const ON_DATA = { ...PLAIN, 'data-branch': 'data' };
export const PROPOSING = { ...PLAIN, 'pull-request': 'true' };

/** The two destinations that keep a job's files off main, with the branch that has them. */
export const SECOND_BRANCHES = [
  { name: 'a data branch', place: ON_DATA, branch: 'data' },
  { name: 'a pull request', place: PROPOSING, branch: HEAD },
];

export const adding = (id: string, place: Inputs, file = FILE) => ({ ...place, run: append(id, file) });

export const idle = (place: Inputs) => ({ ...place, run: 'true' });

/** Commits the workflow of a job with these inputs, since Holdfast knows other jobs only from their files. */
export function declare(world: World, inputs: Inputs, options?: JobOptions): void {
  declareSteps(world, [{ ...inputs, ...(inputs.run && { run: './job.sh' }) }], options);
}

export function declareSteps(
  { remote }: World,
  all: Inputs[],
  { workflow = 'watch.yml', branch }: JobOptions = {},
): void {
  const path = `.github/workflows/${workflow}`;
  const steps = all.map((inputs) => ({ uses: 'acme/holdfast@v1', with: inputs }));
  const text = stringify({ on: 'workflow_dispatch', jobs: { job: { 'runs-on': 'ubuntu-24.04', steps } } });
  if (remote.read(path, branch) !== text) remote.commit({ [path]: text }, { branch, message: `Set up ${workflow}` });
}

/** A run whose workflow file says what its inputs say. */
export function runDeclared(world: World, inputs: Inputs, options?: JobOptions) {
  declare(world, inputs, options);
  return world.run(inputs, options);
}

/** A run of the release 78aafd3, which noted no places and wrote no handovers. */
export async function runEarlierRelease(world: World, inputs: Inputs) {
  const actionDir = mkdtempSync(join(world.dir, 'release-'));
  execSync(`git archive 78aafd3 | tar -x -C '${actionDir}'`);
  declare(world, inputs);
  return (await world.job()).step(inputs, { actionDir });
}

/** A run without `run` or `wrap`, after earlier steps that ran `script`. */
export async function lastStep(world: World, inputs: Inputs, script: string, status?: 'failure') {
  declare(world, inputs);
  const job = await world.job();
  await job.sh(script);
  return job.step(inputs, { status });
}

/** A last step after earlier steps that ran `script` and failed. It is killed at its first request. */
export async function failAndCrash(world: World, inputs: Inputs, script: string, options?: JobOptions) {
  declare(world, inputs);
  const job = await world.job(options);
  await job.sh(script);
  const isAsked = new Promise((resolve) => {
    world.git.onRequest = () => {
      resolve(undefined);
      return 'hang';
    };
  });
  const step = job.start(inputs, { status: 'failure' });
  await isAsked;
  await step.kill();
  world.git.onRequest = undefined;
  await step.post();
}

/** Moves a file on main, as a person does with `git mv`. */
export function move({ remote }: World, from: string, to: string): void {
  remote.commit({ [from]: null, [to]: remote.read(from) ?? '' }, { message: `Move ${from}` });
}

/** Replaces main's history with one commit of the same files. */
export function squashMain({ remote }: World): void {
  remote.git('update-ref', 'refs/heads/main', remote.git('commit-tree', '-m', 'Start again', 'main^{tree}'));
}

export function openIssues({ api }: World): string[] {
  return api.issues.filter(({ state }) => state === 'open').map(({ title, body }) => `${title}\n${body}`);
}

/** Pastes into the admin form the first line that an open issue offers and that matches. */
export async function paste(world: World, wanted: RegExp) {
  const lines = openIssues(world).flatMap((body) => Object.values(choicesIn({ body })));
  const line = lines.find((one) => wanted.test(one));
  if (!line) throw new Error(`No open issue offers ${wanted}:\n${openIssues(world).join('\n')}`);
  const result = await submit(world, line);
  if (result.code !== 0) throw new Error(`The offered line \`${line}\` failed:\n${result.log}`);
  return result;
}
