import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { IMITATIONS, type StandIns, writeStandIn } from './stand-ins.js';

const WORKFLOWS = '.github/workflows';
const PUBLISHED = ['action.yml', 'package.json', 'dist', '.github/actions', `${WORKFLOWS}/run.yml`];

interface Workflow {
  jobs: Record<string, { uses?: string; steps?: { uses?: string }[] }>;
}

/** Rewrites the two things that act rejects, in each workflow of a scratch repository. */
export function adaptForAct(repository: string, holdfast: string): void {
  for (const name of readdirSync(join(repository, WORKFLOWS))) {
    const file = join(repository, WORKFLOWS, name);
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, text.replace(/^ *queue: max\n/gm, '').replace(/uses: \$\/(\S+)/g, `uses: ${holdfast}/$1@v1`));
  }
}

/** Makes a folder under `dir` for each repository that the caller uses. Returns `owner/name@ref=folder` for each. */
export function provideRepositories(dir: string, caller: string, holdfast: string, standIns: StandIns): string[] {
  const copy = join(dir, holdfast);
  for (const path of PUBLISHED) cpSync(path, join(copy, path), { recursive: true });
  adaptForAct(copy, holdfast);

  const mappings = new Set([`${holdfast}@v1=${copy}`]);
  for (const uses of [caller, join(copy, WORKFLOWS, 'run.yml')].flatMap(usedBy)) {
    if (uses.startsWith('./')) continue;
    const [action = '', ref] = uses.split('@');
    const repository = action.split('/').slice(0, 2).join('/');
    if (repository === holdfast && ref === 'v1' && existsSync(join(dir, action))) continue;
    const script = standIns[action];
    if (script !== undefined) writeStandIn(join(dir, action), script);
    else if (IMITATIONS[uses]) cpSync(IMITATIONS[uses], join(dir, action), { recursive: true });
    // act would try to download it, even for a step that is skipped.
    else throw new Error(`Nothing stands in for ${uses}. Add "${action}" to standIns.`);
    mappings.add(`${repository}@${ref}=${join(dir, repository)}`);
  }
  return [...mappings];
}

function usedBy(file: string): string[] {
  const { jobs }: Workflow = parse(readFileSync(file, 'utf8'));
  return Object.values(jobs)
    .flatMap((job) => [job, ...(job.steps ?? [])])
    .flatMap(({ uses }) => uses ?? []);
}
