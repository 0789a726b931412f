import { FeatureFlags } from '@actions/expressions';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import { TemplateContext, TemplateValidationErrors } from '@actions/workflow-parser/templates/template-context';
import { getWorkflowSchema } from '@actions/workflow-parser/workflows/workflow-schema';
import type { Workflow } from '../config/workflow.js';
import { type Diagnosis, errorAt, warningAt } from './diagnosis.js';

/** GitHub accepts these keys, but its published parser does not know them yet. */
const NEWER_KEYS = ['cache-mode'];

/**
 * Reports what GitHub's parser refuses, since such a workflow never starts and never alerts. Only the parser's errors
 * are used. Every other check reads the model in config/workflow.ts.
 */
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
  // `doctor` checks crons separately, with a message that quotes the cron.
  const errors = context.errors.getErrors().filter(({ rawMessage }) => !rawMessage.startsWith('Invalid cron'));
  return errors.flatMap(({ rawMessage, range }): Diagnosis | [] => {
    const line = range?.start.line;
    const key = unknownKeyIn(rawMessage, workflow.text.split('\n')[(line ?? 0) - 1]);
    if (key && NEWER_KEYS.includes(key)) return [];
    const fix = "If GitHub's documentation does not have the key either, correct it, or the workflow will not start.";
    if (key)
      return { ...warningAt(workflow, [], `GitHub's parser, as Holdfast has it, knows no key \`${key}\`.`, fix), line };
    const what = `GitHub's parser refuses this workflow: ${rawMessage.replace(/\.$/, '')}.`;
    return { ...errorAt(workflow, [], what, fixFor(rawMessage)), line };
  });
}

/** A key that the parser knows nowhere may be newer than the parser. A key that it knows elsewhere is misplaced. */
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
