import { mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Env } from '../rig/environment.js';
import type { Job } from '../rig/world.js';
import type { Options } from './options.js';

/** A step that commits and pushes what is in the workspace. */
export interface Writer {
  name: string;
  write(job: Job, env?: Env): Promise<{ code: number; log: string }>;
}

const COMMIT_AND_PUSH = `
git add -A
git commit -m Update
for attempt in 1 2 3 4; do
  git push origin HEAD:main && exit 0
  git pull --rebase origin main
done
exit 1
`;

const LOOP = `
git config user.name bot
git config user.email bot@example.com
${COMMIT_AND_PUSH}`;

export const shellLoop: Writer = {
  name: 'shell loop',
  async write(job) {
    const { code, stdout, stderr } = await job.sh(LOOP);
    return { code, log: stdout + stderr };
  },
};

// The identity is in variables, because two calls of `git config` are not part of the least that an action must do.
const BARE_SCRIPT = `
set -e
export GIT_AUTHOR_NAME=bot GIT_AUTHOR_EMAIL=bot@example.com GIT_COMMITTER_NAME=bot GIT_COMMITTER_EMAIL=bot@example.com
${COMMIT_AND_PUSH}`;

/**
 * The least that an action with a post step can do: Node starts twice, and git commits and pushes as the shell loop
 * does. The action's folder is made in `parent`.
 */
export function bareAction(parent: string): Writer {
  const actionDir = mkdtempSync(join(parent, 'bare-'));
  writeFileSync(join(actionDir, 'action.yml'), 'runs: { using: node24, main: main.cjs, post: post.cjs }\n');
  writeFileSync(
    join(actionDir, 'main.cjs'),
    `require('node:child_process').execSync(${JSON.stringify(BARE_SCRIPT)});\n`,
  );
  writeFileSync(join(actionDir, 'post.cjs'), '');
  return { name: 'a bare action', write: (job) => job.step({}, { actionDir }) };
}

export function action({ actionDir, inputs }: Pick<Options, 'actionDir' | 'inputs'>): Writer {
  return {
    name: actionDir ? basename(actionDir) : 'Holdfast',
    write: (job, env) => job.step(inputs, { actionDir, env }),
  };
}

/** The checkout that `--against` names, if there is one. */
export function otherCheckout({ againstDir, inputs }: Options): Writer | undefined {
  return againstDir ? action({ actionDir: againstDir, inputs }) : undefined;
}
