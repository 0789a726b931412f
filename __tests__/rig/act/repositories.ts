import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { IMITATIONS, type StandIns, writeStandIn } from './stand-ins.js';

const WORKFLOWS = '.github/workflows';
const REUSABLE = ['run.yml', 'isolated.yml'].map((file) => `${WORKFLOWS}/${file}`);
const PUBLISHED = ['action.yml', 'package.json', 'dist', '.github/actions', ...REUSABLE];

interface Workflow {
  jobs: Record<
    string,
    { uses?: string; permissions?: object; steps?: { uses?: string; with?: Record<string, string> }[] }
  >;
}

/** Rewrites what act rejects or ignores, in each workflow of a scratch repository. */
export function adaptForAct(repository: string, holdfast: string, readToken: string): void {
  for (const name of readdirSync(join(repository, WORKFLOWS))) {
    const file = join(repository, WORKFLOWS, name);
    const text = withReadToken(readFileSync(file, 'utf8'), readToken);
    writeFileSync(
      file,
      text.replace(/^ *(queue: max|cache-mode: \w+)\n/gm, '').replace(/uses: \$\/(\S+)/g, `uses: ${holdfast}/$1@v1`),
    );
  }
}

/** act gives every job the same token. A job with `land: false` gets one that reads, if its `permissions` only read. */
function withReadToken(text: string, readToken: string): string {
  if (!/^ *land: false$/m.test(text)) return text;
  const workflow = parse(text);
  for (const { permissions, steps = [] } of Object.values<Workflow['jobs'][string]>(workflow.jobs)) {
    if (!permissions || JSON.stringify(permissions).includes('write')) continue;
    for (const step of steps.filter(({ uses }) => uses))
      if (/github\.token|^$/.test(step.with?.token ?? '')) step.with = { ...step.with, token: readToken };
  }
  return stringify(workflow, { lineWidth: 0 });
}

/** Makes a folder under `dir` for each repository that the caller uses. Returns `owner/name@ref=folder` for each. */
export function provideRepositories(
  dir: string,
  caller: string,
  holdfast: string,
  standIns: StandIns,
  readToken: string,
): string[] {
  const copy = join(dir, holdfast);
  for (const path of PUBLISHED) cpSync(path, join(copy, path), { recursive: true });
  adaptForAct(copy, holdfast, readToken);

  const mappings = new Set([`${holdfast}@v1=${copy}`]);
  for (const uses of [caller, ...REUSABLE.map((file) => join(copy, file))].flatMap(usedBy)) {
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
