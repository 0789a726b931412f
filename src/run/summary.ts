import { markdown } from '../messages/markdown.js';
import { count, listed } from '../messages/phrases.js';
import { type RunResult, troublesOf } from './result.js';

/** One sentence that says how the run went. */
export function headline(result: RunResult): string {
  const { job, branch, outcome, paths, stage, exitCode } = result;
  const files = count(paths.length, 'file');
  const landed = {
    unchanged: 'nothing to commit',
    pushed: paths.length > 0 ? `pushed ${files} to ${branch}` : `recorded on ${branch}`,
    rescued: 'the result is on a rescue branch',
    archived: 'the result is in an archive',
    lost: 'the result was not saved',
    previewed: `dry run, ${files} would land on ${branch}`,
  }[outcome];
  return exitCode === 0 ? `${job}: ${landed}` : `${job} failed at ${stage} (exit ${exitCode}); ${landed}`;
}

/** Written for a phone: the verdict, then what to do, then the detail. */
export function summaryOf(result: RunResult): string {
  const troubles = troublesOf(result);
  const reported = Object.entries(result.report).map(([name, value]) => `${name}=${value}`);
  const facts = [
    result.paths.length > 0 && `Files: ${listed(result.paths, 20)}`,
    result.outcome === 'pushed' && `Commit: ${result.sha}`,
    reported.length > 0 && `Reported: ${listed(reported, 20)}`,
  ];
  return [
    `### ${troubles.length > 0 ? '❌' : '✅'} ${markdown(headline(result))}`,
    ...troubles.slice(0, 20).map(({ what, remedy }) => `${markdown(what)}\n\n> ${markdown(remedy)}`),
    ...(troubles.length > 20 ? [`The log has ${troubles.length - 20} more.`] : []),
    facts.flatMap((fact) => (fact ? `- ${markdown(fact)}` : [])).join('\n'),
  ].join('\n\n');
}
