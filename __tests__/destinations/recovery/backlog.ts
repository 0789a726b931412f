import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from '../../rig/site.js';
import type { World } from '../../rig/world.js';
import { append, rows } from '../delivery/rows.js';

const FOLDER = '.holdfast/rescue';
const ROWS = { path: 'rows.jsonl', mode: '100644' };
const HOUR = 60 * 60 * 1000;

/** Leaves the rescue branch of that many hourly runs, each of which added a row and was refused. Returns their ids. */
export function leaveBacklog({ remote }: World, results: number, { path, mode } = ROWS): string[] {
  const ids = Array.from({ length: results }, (_, index) => `result-${index}`);
  const versions = ids.map((_id, index) => rows(...ids.slice(0, index + 1)));
  const oidOf = (text: string) => createHash('sha1').update(`blob ${text.length}\0${text}`).digest('hex');
  const entryOf = (text?: string) => text && { mode, oid: oidOf(text) };
  const parcels = ids.map((id, index) => {
    const createdAt = new Date(Date.now() - (results - index) * HOUR).toISOString();
    const failure = { v: 1, id: `${id}-push`, job: 'watch', stage: 'push', exitCode: 1, timestamp: createdAt };
    const changes = [{ path, before: entryOf(versions[index - 1]), after: entryOf(versions[index]) }];
    return {
      id,
      job: 'watch',
      createdAt,
      steps: [{ message: 'Update from watch', changes }],
      records: { [`.holdfast/ledger/watch/${createdAt.slice(0, 7)}.jsonl`]: [JSON.stringify(failure)] },
      generated: [],
      unanswered: [],
    };
  });
  const manifest = { v: 1, repository: REPOSITORY, branch: 'main', event: 'schedule', replaces: [], parcels };
  const kept = versions.map((text) => [`${FOLDER}/${oidOf(text)}/_rows.jsonl`, text]);
  const files = Object.fromEntries([...kept, [`${FOLDER}/manifest.json`, JSON.stringify(manifest)]]);
  const branch = 'holdfast/rescue/watch-1';
  remote.git('branch', branch, 'main');
  remote.commit(files, { branch });
  remote.commit(Object.fromEntries(Object.keys(files).map((path) => [path, null])), { branch });
  return ids;
}

/** One more run that adds a row and is refused. `processes` counts git's own helpers too. */
export async function refusedRun(world: World, id: string) {
  const job = await world.job();
  const trace = join(job.workspace, '../git.trace');
  world.git.rules.protect = ['main'];
  const result = await job.step({ run: append(id) }, { env: { GIT_TRACE2: trace } });
  world.git.rules.protect = [];
  return { ...result, processes: readFileSync(trace, 'utf8').match(/ start \S*git/g)?.length ?? Number.NaN };
}
