import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import type { Workflow } from '../config/workflow.js';
import { type Diagnosis, errorAt } from './diagnosis.js';

/** What GitHub's own parser refuses. Such a workflow never starts, and so never alerts. */
export async function diagnoseValidity(workflow: Workflow): Promise<Diagnosis[]> {
  const file = { name: workflow.file, content: workflow.text };
  const { context, value } = parseWorkflow(file, new NoOperationTraceWriter());
  if (value) await convertWorkflowTemplate(context, value);
  // Crons are judged apart, with a message that quotes them.
  const errors = context.errors.getErrors().filter(({ rawMessage }) => !rawMessage.startsWith('Invalid cron'));
  return errors.map(({ rawMessage, range }) => {
    const what = `GitHub's parser refuses this workflow: ${rawMessage.replace(/\.$/, '')}.`;
    return { ...errorAt(workflow, [], what, fixFor(rawMessage)), line: range?.start.line };
  });
}

function fixFor(message: string): string {
  if (message.includes("named-value: 'secrets'")) return 'Pass the secret under `secrets`, as a line of `secret-env`.';
  if (message.includes('sequence was not expected')) return 'Write the list as text, with `|` and one item a line.';
  if (message.includes('mapping was not expected'))
    return 'An input is text: write `|` after its name, as in `pull-request: |` or `env: |`.';
  return 'Correct that line. A job that calls run.yml takes `runs-on`, `env` and the like under `with`.';
}
