import { LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { defaultJobName } from '../system/environment.js';
import { messageOf } from '../system/messages/index.js';
import type { WorkflowSource } from './workflow-sources.js';
import { offsetOf } from './yaml-position.js';

// The one model of a workflow, which the health checks and `doctor` both read. It holds only the keys that Holdfast
// needs, and accepts wrong values. `doctor` separately asks GitHub's parser whether a workflow is valid.
const values = z.record(z.string(), z.unknown()).catch({});
const text = z.string().optional().catch(undefined);
const permissions = z
  .union([z.string(), z.record(z.string(), z.string())])
  .optional()
  .catch(undefined);
const concurrency = z
  .union([z.string().transform((group): Record<string, unknown> => ({ group })), z.record(z.string(), z.unknown())])
  .optional()
  .catch(undefined);
const step = z.object({ uses: text, run: text, if: z.unknown().optional(), with: values, env: values });
const job = z.object({
  uses: text,
  with: values,
  secrets: z.union([z.string(), z.record(z.string(), z.unknown())]).catch({}),
  permissions,
  concurrency,
  'cache-mode': text,
  environment: z
    .union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])
    .optional()
    .catch(undefined),
  if: z.unknown().optional(),
  needs: z.union([z.string().transform((id) => [id]), z.array(z.string())]).catch([]),
  'runs-on': z.unknown().optional(),
  strategy: z.object({ matrix: z.union([z.string(), z.record(z.string(), z.unknown())]).optional() }).catch({}),
  steps: z.array(step).catch([]),
});
const schedule = z.array(z.object({ cron: z.string(), timezone: text })).catch([]);
const dispatchInputs = z
  .object({ inputs: z.record(z.string(), values) })
  .transform(({ inputs }) => inputs)
  .catch({});
const triggers = z
  .union([
    z.string().transform((event) => ({ [event]: null })),
    z.array(z.string()).transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
    z.record(z.string(), z.unknown()),
  ])
  .catch({})
  .transform((on) => ({
    events: Object.keys(on),
    schedule: schedule.parse(on.schedule),
    dispatchInputs: dispatchInputs.parse(on.workflow_dispatch),
  }));
const schema = z.object({
  on: triggers,
  permissions,
  concurrency,
  'cache-mode': text,
  jobs: z.record(z.string(), job).catch({}),
});

export type WorkflowJob = z.output<typeof job>;

export interface Workflow extends z.output<typeof schema>, WorkflowSource {
  /** The line of the key at this path. For a missing key, the line of its nearest parent. */
  lineOf: (...path: (string | number)[]) => number;
  /** The syntax error, if the file is not valid YAML. */
  flaw?: { line: number; message: string };
}

/** A run reads the workflows before the job and again after it, so an unchanged file is parsed only once. */
const lastParsed = new Map<string, Workflow>();

export function parseWorkflow(source: WorkflowSource): Workflow {
  const known = lastParsed.get(source.file);
  const workflow = known?.text === source.text ? known : parse(source);
  lastParsed.set(source.file, workflow);
  return workflow;
}

function parse(source: WorkflowSource): Workflow {
  const lineCounter = new LineCounter();
  const document = parseDocument(source.text, { lineCounter, prettyErrors: false });
  const lineOf = (...path: PropertyKey[]) => lineCounter.linePos(offsetOf(document, path)).line;
  const [syntax] = document.errors;
  const empty = { ...source, ...schema.parse({}), lineOf };
  const unread = (line: number, message: string) => ({ ...empty, flaw: { line, message } });
  if (syntax) return unread(lineCounter.linePos(syntax.pos[0]).line, syntax.message);
  try {
    return { ...source, ...schema.parse({ ...document.toJS() }), lineOf };
  } catch (error) {
    return unread(1, messageOf(error));
  }
}

/** Matches a call of run.yml, isolated.yml or the action. The owner is ignored, since a fork has another. */
const HOLDFAST =
  /holdfast[^/@]*(\/\.github\/workflows\/(run|isolated)\.yml)?(@|$)|^(\.|[^/]+\/[^/]+)\/\.github\/workflows\/(run|isolated)\.yml(@|$)/i;

/** Each use of Holdfast in a job. `step` is absent if the job itself calls Holdfast. */
export function holdfastUses(job: WorkflowJob): { uses: string; inputs: Record<string, unknown>; step?: number }[] {
  if (job.uses && HOLDFAST.test(job.uses)) return [{ uses: job.uses, inputs: job.with }];
  return job.steps.flatMap(({ uses = '', with: inputs }, step) => (HOLDFAST.test(uses) ? { uses, inputs, step } : []));
}

/** The inputs of each use of Holdfast in a job. */
export function holdfastCalls(job: WorkflowJob): Record<string, unknown>[] {
  return holdfastUses(job).map(({ inputs }) => inputs);
}

/** The inputs of one use of Holdfast. */
export interface Call extends Record<string, unknown> {
  /** The name under which the call's runs appear in the ledger. */
  job: string;
  /** The environment of the workflow's job, which may have its own values for `vars`. */
  environment?: string;
  /** The values that `job` takes, as in the legs of a matrix. Absent if an expression hides them. */
  names?: string[];
  /** The key of the workflow's job, and the position of the step unless that job itself calls Holdfast. */
  place: { id: string; step?: number };
}

export function callsIn({ file, jobs }: Workflow): Call[] {
  return Object.entries(jobs).flatMap(([id, one]) =>
    holdfastUses(one).map(({ inputs, step }) => {
      const job = typeof inputs.job === 'string' ? inputs.job : defaultJobName(file);
      return { ...inputs, job, environment: one.environment, names: namesOfLegs(job, one), place: { id, step } };
    }),
  );
}

export function callsIsolated(uses = ''): boolean {
  return /\/isolated\.yml(@|$)/i.test(uses);
}

/** An expression counts, since it may come to `false`. GitHub ignores the case of an input's name. */
function turnsLandOff(inputs: Record<string, unknown>): boolean {
  return Object.entries(inputs).some(([key, value]) => /^land$/i.test(key) && !/^(true|null|)$/i.test(String(value)));
}

/** Any step counts, since the action may be called by a name or a path that does not show what it is. */
export function hasUntrustedJob({ jobs }: Workflow): boolean {
  return Object.values(jobs).some((job) => callsIsolated(job.uses) || job.steps.some((one) => turnsLandOff(one.with)));
}

export function untrustedCalls(workflow: Workflow): Call[] {
  return callsIn(workflow).filter((call) => isUntrusted(workflow, call));
}

export function isUntrusted({ jobs }: Workflow, call: Call): boolean {
  return callsIsolated(jobs[call.place.id]?.uses) || turnsLandOff(call);
}

/** A workflow that shows no call of Holdfast may be broken, or may call it through another workflow. */
export function landsResults(workflow: Workflow): boolean {
  const calls = callsIn(workflow);
  return (
    calls.length === 0 || calls.some(({ result, place }) => result || callsIsolated(workflow.jobs[place.id]?.uses))
  );
}

/** The jobs of one run can upload artifacts in each other's names, which matters if they may change different files. */
export function hasSeveralUntrustedScopes(workflow: Workflow): boolean {
  const scopes = new Set(untrustedCalls(workflow).map(({ paths }) => String(paths).trim()));
  return scopes.size > 1 || [...scopes].some((paths) => /\b(matrix|strategy)\./.test(paths) && isExpression(paths));
}

/** Works out a name that has at most one key of a matrix in it, whose values are written out. */
function namesOfLegs(name: string, job: WorkflowJob): string[] | undefined {
  if (!isExpression(name)) return [name];
  const [expression = '', key = ''] = /\$\{\{\s*matrix\.([\w-]+)\s*\}\}/.exec(name) ?? [];
  const isComputed = isExpression(JSON.stringify(job.strategy)) || 'exclude' in Object(job.strategy.matrix);
  const legs = isComputed ? [] : (matrixValues(job).get(key) ?? []);
  const names = legs.map((value) => name.replaceAll(expression, () => String(value)));
  return names.length > 0 && !names.some(isExpression) ? [...new Set(names)] : undefined;
}

/** The values of each key of a job's matrix. Values that an expression computes are not known. */
export function matrixValues({ strategy: { matrix } }: WorkflowJob): Map<string, unknown[]> {
  const { include, exclude: _, ...axes } = typeof matrix === 'object' ? { ...matrix } : ({} as Record<string, unknown>);
  const values = new Map(Object.entries(axes).map(([key, list]) => [key, [list].flat()]));
  for (const leg of Array.isArray(include) ? include : [])
    for (const [key, value] of Object.entries({ ...leg })) values.set(key, [...(values.get(key) ?? []), value]);
  return values;
}

export function isScheduled({ on }: Workflow): boolean {
  return on.schedule.length > 0;
}

export function isSelfHosted(runsOn: unknown): boolean {
  return /\bself-hosted\b/i.test(JSON.stringify(runsOn ?? ''));
}

export function isExpression(value: unknown): boolean {
  return String(value).includes('${{');
}
