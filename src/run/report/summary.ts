import type { JobSignals, Signal } from '../../health/signals.js';
import {
  bullets,
  codeBlock,
  count,
  type Finding,
  lastPrinted,
  listed,
  markdown,
  markdownChoices,
  markdownTable,
  type ProblemDetails,
  worstFirst,
} from '../../system/messages/index.js';
import { errorsOf, type RunResult } from './result.js';

/** One sentence on how the run went, starting with why it failed, if it did. `firing` are the job's failing checks. */
export function headline(result: RunResult, firing: Finding[]): string {
  const { job, branch, outcome, paths, proposal, turn, scheduledAt } = result;
  const files = count(paths.length, 'file');
  const landed = {
    unchanged: result.closed ? `closed ${result.closed}, which had nothing new` : 'nothing to commit',
    pushed: paths.length > 0 ? `pushed ${files} to ${result.changedOn ?? branch}` : `recorded on ${branch}`,
    proposed: `proposed ${files} in ${proposal?.noun} ${proposal?.number}`,
    rescued: 'the result is on a rescue branch',
    archived: 'the result is in an archive',
    lost: 'the result was not saved',
    uploaded: `uploaded ${files} in artifact ${result.artifactId}`,
    previewed: `dry run, ${files} would land on ${branch}`,
  }[outcome];
  const trouble =
    result.trouble ??
    (result.whereabouts && `could not push to ${branch}`) ??
    (firing.length > 0 && `found ${count(firing.length, 'check')} failing`);
  const sentence = trouble
    ? `${job} ${trouble}; ${landed}`
    : `${job}${result.isThen ? ', after its result' : ''}: ${landed}`;
  if (result.until) return `${sentence}; the job met a quota, and is put off until ${result.until}`;
  if (!turn) return sentence;
  return turn.whySkipped
    ? `${sentence}; the job was skipped, since ${turn.whySkipped}`
    : `${sentence}, for ${scheduledAt}`;
}

const MOST_SHOWN = 20;
const MARKS = { ok: '✅', warn: '⚠️', alert: '❌', error: '❌' };

/** Ordered for reading on a phone: the verdict, then what to do, then the details. */
export function summaryOf(
  result: RunResult,
  { ok, title }: { ok: boolean; title: string },
  concerns: Finding[],
  signals: JobSignals[],
  warnings: string[],
): string {
  const toDo = ({ remedy, choices }: Partial<ProblemDetails>) =>
    ['', ...(remedy ? [`> ${markdown(remedy)}`] : []), ...markdownChoices(choices)].join('\n\n');
  const printed = (error: ProblemDetails) => {
    const lines = lastPrinted(error, MOST_SHOWN);
    return lines.length > 0 ? ` The end of what it printed:\n${codeBlock(lines.join('\n'))}` : '';
  };
  const reported = Object.entries(result.report).map(([name, value]) => `${name}=${value}`);
  const facts = [
    ...result.changes.map(({ path, change }) => `${path}: ${change}`),
    result.paths.length > result.changes.length && `Files: ${listed(result.paths, MOST_SHOWN)}`,
    Boolean(result.outside?.length) &&
      `Outside \`paths\`, and not committed: ${listed(result.outside ?? [], MOST_SHOWN)}`,
    result.outcome === 'pushed' && `Commit: ${result.sha}`,
    result.proposal !== undefined &&
      `${result.proposal.noun.replace(/^./, (first) => first.toUpperCase())}: ${result.proposal.url}`,
    reported.length > 0 && `Reported: ${listed(reported, MOST_SHOWN)}`,
    result.spent !== undefined && `Spent: ${result.spent}`,
  ];
  const describe = ({ level, summary, evidence, ...rest }: Finding) =>
    `${MARKS[level]} **${markdown(summary)}**\n${bullets(evidence)}${toDo(rest)}`;
  const cell = ({ level, text }: Signal) => (level ? `${MARKS[level]} ${text}` : text);
  const rows = worstFirst(signals).map(({ job, scheduled, ended, produced }) => [
    job,
    ...[scheduled, ended, produced].map(cell),
  ]);
  return [
    `### ${MARKS[ok ? 'ok' : 'alert']} ${markdown(title)}`,
    ...capped(errorsOf(result).map((error) => markdown(error.what) + printed(error) + toDo(error))),
    ...capped(warnings.map((warning) => `${MARKS.warn} ${markdown(warning)}`)),
    bullets(facts.filter((fact) => fact !== false)),
    ...capped(worstFirst(concerns).map(describe)),
    rows.length > 0 && markdownTable(['Job', 'Scheduled', 'How runs ended', 'Produced'], rows),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function capped(blocks: string[]): string[] {
  return blocks.length > MOST_SHOWN
    ? [...blocks.slice(0, MOST_SHOWN), `The log has ${blocks.length - MOST_SHOWN} more.`]
    : blocks;
}
