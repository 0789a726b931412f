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

const LOOP = `
git config user.name bot
git config user.email bot@example.com
git add -A
git commit -m Update
for attempt in 1 2 3 4; do
  git push origin HEAD:main && exit 0
  git pull --rebase origin main
done
exit 1
`;

export const shellLoop: Writer = {
  name: 'shell loop',
  async write(job) {
    const { code, stdout, stderr } = await job.sh(LOOP);
    return { code, log: stdout + stderr };
  },
};

const PUSH_ONCE =
  'git add -A && git -c user.name=bot -c user.email=bot@example.com commit -m Update && git push origin HEAD:main';

/** The least that an action with a post step can do: Node starts twice, and git pushes once. It is made in `parent`. */
export function bareAction(parent: string): Writer {
  const actionDir = mkdtempSync(join(parent, 'bare-'));
  writeFileSync(join(actionDir, 'action.yml'), 'runs: { using: node24, main: main.cjs, post: post.cjs }\n');
  writeFileSync(join(actionDir, 'main.cjs'), `require('node:child_process').execSync('${PUSH_ONCE}');\n`);
  writeFileSync(join(actionDir, 'post.cjs'), '');
  return { name: 'a bare action', write: (job) => job.step({}, { actionDir }) };
}

export function action({ actionDir, inputs }: Options): Writer {
  return {
    name: actionDir ? basename(actionDir) : 'Holdfast',
    write: (job, env) => job.step(inputs, { actionDir, env }),
  };
}
