import { rescueChoices } from '../destinations/rescues/outstanding.js';
import type { Links } from '../github/links.js';
import { type Choice, type Finding, listed, mask, shortened, withErrorsJoined } from '../system/messages/index.js';
import type { Incident } from './incident.js';

/** An issue holds 65,536 characters, and has its incident twice: escaped, and encoded. */
const ROOM_BYTES = { lines: 6000, remedies: 2500, choices: 5000, log: 4000 };
const MOST_LINKS = 5;

/** What people are told of an incident. */
export type Description = Required<
  Pick<Incident, 'title' | 'lines' | 'remedies' | 'choices' | 'log' | 'links' | 'needsPerson'>
> &
  Pick<Incident, 'formUrl'>;

export function describe(findings: Finding[], links?: Links): Description {
  const firing = withErrorsJoined(findings);
  const headings = firing.map(({ check, level, summary, isQuote }) =>
    level === 'error' ? `${check} cannot be checked: ${summary}` : isQuote ? `${check}: ${summary}` : summary,
  );
  const title = shortened(mask(headings[0] ?? '').replace(/\s+/g, ' '), 200);
  const lines = firing.flatMap(({ evidence }, index) => [headings[index] ?? '', ...evidence]);
  const remedies = firing.flatMap(({ remedy }) => remedy || []);
  const choices = firing.flatMap((finding) => finding.choices ?? []).map(masked);
  const log = firing.flatMap((finding) => finding.log ?? []).map(mask);
  const pages = firing.flatMap((finding) => links?.about(finding) ?? []);
  return {
    title,
    lines: fitted(lines.slice(title.endsWith('…') ? 0 : 1), ROOM_BYTES.lines),
    remedies: fitted(remedies, ROOM_BYTES.remedies),
    choices: first([...new Map(choices.map((choice) => [choice.command, choice])).values()], ROOM_BYTES.choices),
    needsPerson: firing.some((finding) => finding.needsPerson),
    log: first(log.toReversed(), ROOM_BYTES.log).reverse(),
    links: [...new Map(pages.map((link) => [link.url, link])).values()].slice(0, MOST_LINKS),
    formUrl: links?.adminForm?.url,
  };
}

export function missingResults(awaiting: string[], flag: string): Finding {
  return {
    check: 'rescues',
    level: 'alert',
    summary: 'A rescued result cannot be found.',
    evidence: [
      `${listed(awaiting)} has neither landed nor been discarded. A re-run hides an artifact, and one also expires.`,
    ],
    remedy: 'Give up each that is gone for good.',
    choices: awaiting.flatMap((id) => rescueChoices({ id }, flag)),
    needsPerson: true,
  };
}

export function stillSetAside(awaiting: string[], flag: string): Finding {
  return {
    check: 'set-aside',
    level: 'alert',
    summary: 'The job works again, but files of a failed run are still set aside.',
    evidence: [`${listed(awaiting)} may record what has happened already, which no later run writes down again.`],
    remedy: 'Land them, or give them up.',
    choices: awaiting.flatMap((id) => [
      { label: `To land ${id}`, command: `holdfast recover --apply ${id}${flag}` },
      ...rescueChoices({ id }, flag),
    ]),
    needsPerson: true,
  };
}

/** A command is never shortened. */
function masked({ label, command }: Choice): Choice {
  return { label: shortened(mask(label), 150), command: mask(command) };
}

function fitted(texts: string[], room: number): string[] {
  const all = [...new Set(texts)].map((text) => shortened(mask(text), 700));
  const kept = first(all, room);
  return kept.length < all.length ? [...kept, `And ${all.length - kept.length} more, in the run's log.`] : kept;
}

function first<T>(items: T[], roomBytes: number): T[] {
  let used = 0;
  return items.filter((item) => {
    used += Buffer.byteLength(JSON.stringify(item));
    return used <= roomBytes;
  });
}
