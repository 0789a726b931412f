import { LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { messageOf } from '../system/messages/index.js';
import type { WorkflowSource } from './workflow-sources.js';
import { offsetOf } from './yaml-position.js';

// Only what Holdfast reads, and leniently: GitHub is the judge of a workflow.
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
const step = z.object({ uses: text, run: text, with: values, env: values });
const job = z.object({
  uses: text,
  with: values,
  secrets: z.union([z.string(), z.record(z.string(), z.unknown())]).catch({}),
  permissions,
  concurrency,
  if: z.unknown().optional(),
  'runs-on': z.unknown().optional(),
  strategy: z.object({ matrix: z.union([z.string(), z.record(z.string(), z.unknown())]).optional() }).catch({}),
  steps: z.array(step).catch([]),
});
const schedule = z.array(z.object({ cron: z.string(), timezone: text })).catch([]);
const triggers = z
  .union([
    z.string().transform((event) => ({ events: [event], schedule: [] })),
    z.array(z.string()).transform((events) => ({ events, schedule: [] })),
    z
      .record(z.string(), z.unknown())
      .transform((on) => ({ events: Object.keys(on), schedule: schedule.parse(on.schedule) })),
  ])
  .catch({ events: [], schedule: [] });
const schema = z.object({ on: triggers, permissions, concurrency, jobs: z.record(z.string(), job).catch({}) });

export type WorkflowJob = z.output<typeof job>;

export interface Workflow extends z.output<typeof schema>, WorkflowSource {
  /** The line of the key at this path, or of the nearest one above it. */
  lineOf: (...path: (string | number)[]) => number;
  /** Why it is not YAML. */
  flaw?: { line: number; message: string };
}

/** A run reads them while it waits for the remote, and again when it is over, as the job may have changed them. */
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

/** A job that calls run.yml, or a step that is the action, under whatever owner a fork has. */
export function isHoldfast(uses: string | undefined): boolean {
  return /holdfast[^/@]*(\/\.github\/workflows\/run\.yml)?(@|$)|^(\.|[^/]+\/[^/]+)\/\.github\/workflows\/run\.yml(@|$)/i.test(
    uses ?? '',
  );
}

/** The inputs of each use of Holdfast in a job. */
export function holdfastCalls(job: WorkflowJob): Record<string, unknown>[] {
  return [job, ...job.steps].flatMap((user) => (isHoldfast(user.uses) ? [user.with] : []));
}

export function isSelfHosted(runsOn: unknown): boolean {
  return /\bself-hosted\b/i.test(JSON.stringify(runsOn ?? ''));
}

export function isExpression(value: unknown): boolean {
  return String(value).includes('${{');
}
