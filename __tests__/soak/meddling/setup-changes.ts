import type { Scene } from './scene.js';
import { FORMS, type JobSetup } from './setup.js';
import type { SetupDeed } from './steps.js';

/** Returns what the owner did, if anything. `number` makes a new name unique. */
export function changeSetup(scene: Scene, deed: SetupDeed, number: number): string | undefined {
  const { setup } = scene;
  if ('folder' in deed) {
    const job = scene.job(deed.folder);
    const done = job && changeJob(job, deed, number);
    if (done) scene.saveSetup();
    return done;
  }
  switch (deed.kind) {
    case 'second job':
      if (scene.job('prices')) return undefined;
      scene.addJob('prices', deed.to);
      return `adds the job get-prices, which writes to ${deed.to}`;
    case 'state branch':
      setup.hasStateBranch = !setup.hasStateBranch;
      scene.saveSetup();
      return `turns the state branch ${setup.hasStateBranch ? 'on' : 'off'}`;
    case 'rename queue':
      setup.queue = `posts-${number}`;
      scene.saveSetup();
      return `renames the queue to ${setup.queue}`;
    case 'move queue': {
      const from = setup.queueFile;
      setup.queueFile = `news/posts-${number}.jsonl`;
      scene.saveSetup({ [from]: null, [setup.queueFile]: scene.world.remote.read(from) ?? '' });
      return `moves ${from} to ${setup.queueFile} on main`;
    }
    case 'rename repository':
      scene.world.api.rename(`acme/scraper-${number}`);
      return `renames the repository to scraper-${number}`;
    case 'protect main':
      if (scene.isProtected) return undefined;
      scene.isProtected = true;
      scene.setRules();
      scene.unsettle();
      return 'protects main';
    case 'next day':
      scene.clock.skipDay();
      return 'waits a day';
  }
}

function changeJob(job: JobSetup, deed: Extract<SetupDeed, { folder: string }>, number: number): string | undefined {
  const { name } = job;
  switch (deed.kind) {
    case 'destination':
      if (job.destination === deed.to) return undefined;
      job.destination = deed.to;
      return `switches ${name} to ${deed.to}`;
    case 'form':
      if (job.form === deed.to) return undefined;
      job.form = deed.to;
      return `moves ${name} to ${FORMS[deed.to]}`;
    case 'rename job':
      job.name = `get-${job.folder}-${number}`;
      if (deed.by === 'file') job.workflow = job.name;
      return `renames ${name} to ${job.name}, by ${deed.by === 'file' ? 'its workflow file' : 'the input `job`'}`;
    case 'unlist generated':
      if (!job.isGenerated) return undefined;
      job.isGenerated = false;
      return `takes the snapshot of ${name} out of \`generated\``;
  }
}
