import { basename } from 'node:path';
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

export function action({ actionDir, inputs }: Options): Writer {
  return {
    name: actionDir ? basename(actionDir) : 'Holdfast',
    write: (job, env) => job.step(inputs, { actionDir, env }),
  };
}
