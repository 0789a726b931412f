import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import type { Workflow } from '../config/workflow.js';
import { type Diagnosis, placeOf } from './diagnosis.js';

/** What GitHub's own parser refuses. Such a workflow never starts, and so never alerts. */
export async function diagnoseValidity(workflow: Workflow): Promise<Diagnosis[]> {
  const file = { name: workflow.file, content: workflow.text };
  const { context, value } = parseWorkflow(file, new NoOperationTraceWriter());
  if (value) await convertWorkflowTemplate(context, value);
  return (
    context.errors
      .getErrors()
      // Crons are judged apart, with a message that quotes them.
      .filter(({ rawMessage }) => !rawMessage.startsWith('Invalid cron'))
      .map(({ rawMessage, range }) => ({
        ...placeOf(workflow, []),
        line: range?.start.line,
        level: 'error',
        what: `GitHub's parser refuses this workflow: ${rawMessage.replace(/\.$/, '')}.`,
        fix: fixFor(rawMessage),
      }))
  );
}

function fixFor(message: string): string {
  if (message.includes("named-value: 'secrets'")) return 'Pass the secret under `secrets`, as a line of `secret-env`.';
  if (message.includes('sequence was not expected')) return 'Write the list as text, with `|` and one item a line.';
  return 'Correct that line. A job that calls run.yml takes `runs-on`, `env` and the like under `with`.';
}
