import { formatDuration, MINUTE, parseDuration } from '../system/time/duration.js';
import { type Diagnosis, warningIf } from './diagnosis.js';
import type { Writer } from './writers.js';

/** An App's token lasts an hour, and setting up and pushing need some of that. */
const LONGEST_JOB_FOR_AN_APP = 50 * MINUTE;

/** Checks that a job may push, alert and recover, for as long as it runs. */
export function* diagnosePermissions(writer: Writer): Generator<Diagnosis> {
  const { kind, job, name, given, keepsRecords, wantsIssues } = writer;
  if (writer.pushesAsWorkflow) yield* writer.needs('contents', 'write', 'nothing can be pushed');
  for (const error of wantsIssues ? writer.needs('issues', 'write', 'no alert can open an issue') : [])
    yield warningIf(given['alert-webhook'], error);
  if (writer.callsIsolated) {
    // Its first job asks for these, and a called workflow cannot raise what its caller grants.
    for (const scope of ['actions', ...(writer.pushesAsWorkflow ? [] : ['contents'])])
      yield* writer.needs(scope, 'read', 'no run starts');
  } else if (given.result !== undefined) yield* writer.needs('actions', 'read', 'the result cannot be read');
  else if (keepsRecords) yield* writer.needs('actions', 'read', 'a result in an artifact is never recovered');
  if (keepsRecords && !wantsIssues && !given['alert-webhook']) {
    const fix = 'Remove `alert-issue: false`, or pass `alert-webhook`.';
    yield writer.error(`Job ${name} has no alert channel.`, fix, 'with', 'alert-issue');
  }

  const timeout = parseDuration(String(given.timeout ?? '30m'));
  const usesApp =
    given['app-client-id'] || job.steps.some(({ uses }) => uses?.startsWith('actions/create-github-app-token@'));
  if (kind === 'workflow' && Boolean(given['app-client-id']) !== Boolean(given['app-private-key'])) {
    const what = `Job ${name} has only one of \`app-client-id\` and \`app-private-key\`.`;
    yield writer.error(what, 'Give the first under `with`, and the second under `secrets`.');
  } else if (usesApp && timeout > LONGEST_JOB_FOR_AN_APP) {
    const what = `An App's token lasts an hour, and job ${name} may run for ${formatDuration(timeout)}. After the hour, its result can only go to an artifact.`;
    yield writer.warning(
      what,
      'Keep `timeout` to 50m, or create the token in a step after the work.',
      'with',
      'timeout',
    );
  }
}
