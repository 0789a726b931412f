import { FeatureFlags } from '@actions/expressions';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import { TemplateContext, TemplateValidationErrors } from '@actions/workflow-parser/templates/template-context';
import { getWorkflowSchema } from '@actions/workflow-parser/workflows/workflow-schema';
import type { Workflow } from '../config/workflow.js';
import type { Diagnosis } from './diagnosis.js';
import { errorAt, warningAt } from './diagnosis.js';

/** GitHub takes these, and its published parser does not know them yet. */
const NEWER_KEYS = ['cache-mode'];

/** What GitHub's own parser refuses. Such a workflow never starts, and so never alerts. */
export async function diagnoseValidity(workflow: Workflow): Promise<Diagnosis[]> {
  const featureFlags = new FeatureFlags({ allowBackgroundSteps: true });
  const context = new TemplateContext(
    new TemplateValidationErrors(),
    getWorkflowSchema(),
    new NoOperationTraceWriter(),
  );
  context.state.featureFlags = featureFlags;
  const { value } = parseWorkflow({ name: workflow.file, content: workflow.text }, context);
  if (value) await convertWorkflowTemplate(context, value, undefined, { featureFlags });
  // Crons are judged apart, with a message that quotes them.
  const errors = context.errors.getErrors().filter(({ rawMessage }) => !rawMessage.startsWith('Invalid cron'));
  return errors.flatMap(({ rawMessage, range }): Diagnosis | [] => {
    const line = range?.start.line;
    const key = unknownKeyIn(rawMessage, workflow.text.split('\n')[(line ?? 0) - 1]);
    if (key && NEWER_KEYS.includes(key)) return [];
    const fix = "If GitHub's documentation does not have it either, correct it: the workflow would not start.";
    if (key)
      return { ...warningAt(workflow, [], `GitHub's parser, as Holdfast has it, knows no key \`${key}\`.`, fix), line };
    const what = `GitHub's parser refuses this workflow: ${rawMessage.replace(/\.$/, '')}.`;
    return { ...errorAt(workflow, [], what, fixFor(rawMessage)), line };
  });
}

/** A key that the parser knows nowhere may be newer than it. One that it knows elsewhere is in the wrong place. */
function unknownKeyIn(message: string, line = ''): string | undefined {
  const key = /^Unexpected value '(.+)'$/.exec(message)?.[1];
  const definitions = Object.values(getWorkflowSchema().definitions);
  const isKnown = definitions.some((one) => 'properties' in one && Object.hasOwn(one.properties as object, key ?? ''));
  return key && line.includes(`${key}:`) && !isKnown ? key : undefined;
}

function fixFor(message: string): string {
  if (message.includes("named-value: 'secrets'")) return 'Pass the secret under `secrets`, as a line of `secret-env`.';
  if (message.includes('sequence was not expected')) return 'Write the list as text, with `|` and one item a line.';
  if (message.includes('mapping was not expected'))
    return 'An input is text: write `|` after its name, as in `pull-request: |` or `env: |`.';
  return 'Correct that line. A job that calls run.yml takes `runs-on`, `env` and the like under `with`.';
}
