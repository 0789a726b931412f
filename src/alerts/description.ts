import { rescueChoices, setAsideChoices } from '../destinations/rescues/outstanding.js';
import type { Links } from '../github/links.js';
import { type Finding, listed, mask, shortened, withErrorsJoined } from '../system/messages/index.js';
import type { Incident } from './incident.js';

/** An issue's body is limited to 65,536 characters, and holds the incident twice: as Markdown and as base64. */
const ROOM_BYTES = { lines: 6000, remedies: 2500, choices: 5000, log: 4000 };
const MOST_LINKS = 5;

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
  const choices = firing
    .flatMap((finding) => finding.choices ?? [])
    .map(({ label, command }) => ({ label: shortened(mask(label), 150), command: mask(command) }));
  const log = firing.flatMap((finding) => finding.log ?? []).map(mask);
  const pages = firing.flatMap((finding) => links?.about(finding) ?? []);
  return {
    title,
    lines: textsThatFit(lines.slice(title.endsWith('…') ? 0 : 1), ROOM_BYTES.lines),
    remedies: textsThatFit(remedies, ROOM_BYTES.remedies),
    choices: first([...new Map(choices.map((choice) => [choice.command, choice])).values()], ROOM_BYTES.choices),
    needsPerson: firing.some((finding) => finding.needsPerson),
    log: first(log.toReversed(), ROOM_BYTES.log).reverse(),
    links: [...new Map(pages.map((link) => [link.url, link])).values()].slice(0, MOST_LINKS),
    formUrl: links?.adminForm?.url,
  };
}

/** For results that have no receipt, and that no check reports. Those that are not `setAside` have vanished. */
export function awaitedResults(awaiting: string[], setAside: string[], flag: string): Finding[] {
  const kept = awaiting.filter((id) => setAside.includes(id));
  const gone = awaiting.filter((id) => !setAside.includes(id));
  return [kept.length > 0 ? stillSetAside(kept, flag) : [], gone.length > 0 ? missingResults(gone, flag) : []].flat();
}

function missingResults(awaiting: string[], flag: string): Finding {
  return {
    check: 'rescues',
    level: 'alert',
    summary: 'A rescued result cannot be found.',
    evidence: [
      `${listed(awaiting)} has neither landed nor been discarded. Its artifact may have expired, or been hidden by a re-run.`,
    ],
    remedy: 'Discard each result that is gone for good. `holdfast recover` lists any that only a person may land.',
    choices: awaiting.flatMap((id) => rescueChoices({ id }, flag)),
    needsPerson: true,
  };
}

function stillSetAside(awaiting: string[], flag: string): Finding {
  return {
    check: 'set-aside',
    level: 'alert',
    summary: 'The job works again, but files of a failed run are still set aside.',
    evidence: [
      `${listed(awaiting)} may record work that is already done, and no later run will write that record again.`,
    ],
    remedy: 'Land the files, or discard them.',
    choices: awaiting.flatMap((id) => setAsideChoices(id, flag)),
    needsPerson: true,
  };
}

function textsThatFit(texts: string[], room: number): string[] {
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
