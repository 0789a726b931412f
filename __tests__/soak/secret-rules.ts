import type { Contents } from './artifact-contents.js';
import type { Project } from './project.js';
import { SECRET_CORE } from './secret.js';

/** Looks for the `secret-env` value and the token in everything that outlasts a runner. */
export function secretViolations({ world, runs, calmRuns, channels }: Project, artifacts: Contents[]): string[] {
  const results = [
    ...runs.map(({ id, result }) => ({ name: `run ${id}`, ...result })),
    ...calmRuns.map((result) => ({ name: 'a calm run', ...result })),
  ];
  const places = [
    // Unreachable objects count: GitHub serves any commit that was ever pushed.
    ["the remote's objects", world.remote.git('cat-file', '--batch-all-objects', '--batch')],
    ...artifacts.map(({ id, runId, text }) => [`artifact ${id}, of run ${runId}`, text]),
    ...channels.history.map(({ key, text }) => [`the issue of ${key}`, text]),
    ...channels.webhook.map(({ body }) => ['a webhook message', body]),
    ...results.flatMap(({ name, log, summary, outputs }) => [
      [`the log of ${name}`, log],
      [`the summary of ${name}`, summary],
      [`the outputs of ${name}`, JSON.stringify(outputs)],
    ]),
  ];
  return places.flatMap(([place, text = '']) => {
    // Without its zero bytes, UTF-16 reads as ASCII.
    const plain = text.replaceAll('\0', '');
    return [SECRET_CORE, world.token].some((secret) => plain.includes(secret)) ? `a secret is in ${place}` : [];
  });
}
