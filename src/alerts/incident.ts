import * as z from 'zod';
import {
  type Finding,
  isFiring,
  jobIncident,
  listed,
  mask,
  shellWord,
  shortened,
  worstFirst,
} from '../messages/index.js';
import { DAY } from '../time/duration.js';

/** How long an ended incident waits for a channel that has yet to hear of it. */
const UNTOLD_KEPT_MS = 7 * DAY;
/** An issue holds 65,536 characters, and has its incident twice: escaped, and encoded. */
const ROOM_BYTES = { lines: 7000, remedies: 2500 };

export const incidentSchema = z.object({
  key: z.string(),
  /** Where it happened: a mirror of a repository gets its note, and not its issues. */
  repository: z.string().optional(),
  title: z.string(),
  lines: z.array(z.string()),
  remedies: z.array(z.string()),
  runUrl: z.string().optional(),
  /** The run and attempt in which its job last failed. */
  raisedBy: z.string().optional(),
  openedAt: z.number(),
  endedAt: z.number().optional(),
  /** Rescues that must each get a receipt first. */
  awaiting: z.array(z.string()),
  /** Its issue, while that is open. */
  issue: z.number().optional(),
  /** When the webhook was last told that it is open. */
  notifiedAt: z.number().optional(),
  /** Channels that should have been told, and failed. */
  owed: z.array(z.enum(['issue', 'webhook'])),
});

export type Incident = z.output<typeof incidentSchema>;

export interface Observation {
  /** Findings by the key of their incident. */
  findings: Map<string, Finding[]>;
  /** Whether the observer is in a position to say that an incident is over. */
  mayEnd: (key: string) => boolean;
  isReceipted: (rescue: string) => boolean;
  runUrl?: string;
  /** The observer's run and attempt, on a runner. */
  run?: string;
}

/** Opens, updates and ends incidents. A warning opens none, and does not end one either. */
export function reconcile(known: Incident[], observation: Observation, now: number): Incident[] {
  const { findings, mayEnd, isReceipted, runUrl, run } = observation;
  const keys = new Set([...known.map(({ key }) => key), ...findings.keys()]);
  return [...keys].flatMap((key): Incident | [] => {
    const before = known.find((incident) => incident.key === key);
    const seen = findings.get(key) ?? [];
    const firing = worstFirst(seen.filter(isFiring));
    const isJobs = key.startsWith(jobIncident('')) && run !== undefined && mayEnd(key);
    const awaiting = [
      ...new Set([...(before?.awaiting ?? []), ...firing.flatMap((finding) => finding.awaiting ?? [])]),
    ].filter((id) => !isReceipted(id));

    if (firing.length > 0) {
      // Another job knows less of a failure than the run that had it.
      const isOngoing = before !== undefined && !before.endedAt;
      const text = isOngoing && !mayEnd(key) ? {} : { ...describe(firing), runUrl, ...(isJobs && { raisedBy: run }) };
      const times = { openedAt: isOngoing ? before.openedAt : now, endedAt: undefined };
      return { key, owed: [], ...describe(firing), ...before, ...text, ...times, awaiting };
    }
    if (!before) return [];
    if (before.endedAt) return now - before.endedAt < UNTOLD_KEPT_MS ? before : [];
    // Legs of a matrix may share a job's name, and one's success says nothing of another.
    if (isJobs && before.raisedBy === run) return before;
    // Receipts speak for themselves, as they must once the branch that the results were meant for has gone.
    const haveAllLanded = before.awaiting.length > 0 && awaiting.length === 0;
    if (!(mayEnd(key) || haveAllLanded) || seen.some(({ level }) => level === 'warn')) return before;
    return awaiting.length > 0
      ? { ...before, ...describeMissing(awaiting), awaiting }
      : { ...before, awaiting, endedAt: now };
  });
}

/**
 * A closed issue ends an incident that nothing reports any more, such as that of a job since removed. One that fires is
 * reopened, and the webhook is told again: whoever closed the issue may have told it that all is well.
 */
export function dismissed(incident: Incident, { findings }: Observation, now: number): Incident {
  if (findings.get(incident.key)?.some(isFiring)) return { ...incident, notifiedAt: undefined };
  return incident.awaiting.length > 0 ? incident : { ...incident, issue: undefined, endedAt: incident.endedAt ?? now };
}

/** Whether it has ended and every channel knows. */
export function isFinished({ endedAt, issue, notifiedAt, owed }: Incident): boolean {
  return endedAt !== undefined && issue === undefined && notifiedAt === undefined && owed.length === 0;
}

/** Whether it tells of a failure or a rescue that was not known. Only news outweighs another run's ending it. */
export function isNews({ key, openedAt, raisedBy, awaiting }: Incident, known: Incident[]): boolean {
  const before = known.find((incident) => incident.key === key);
  if (!before) return true;
  return (
    before.openedAt !== openedAt || before.raisedBy !== raisedBy || awaiting.some((id) => !before.awaiting.includes(id))
  );
}

/**
 * What to remember of an incident, given the note as this run read it and as it is now. If another run has ended that
 * very incident meanwhile, the webhook may have heard either run last, so it is told again.
 */
export function rebased(incident: Incident, read: Incident[], current: Incident[], now: number): Incident {
  const { key, openedAt, notifiedAt, owed, endedAt } = incident;
  const wasOpen = read.some((one) => one.key === key && one.openedAt === openedAt && !one.endedAt);
  if (!wasOpen || current.some((one) => one.key === key && !one.endedAt)) return incident;
  return {
    ...incident,
    endedAt: isNews(incident, read) ? endedAt : (endedAt ?? now),
    notifiedAt: undefined,
    owed: notifiedAt && !owed.includes('webhook') ? [...owed, 'webhook'] : owed,
  };
}

type Description = Pick<Incident, 'title' | 'lines' | 'remedies'>;

function describe(firing: Finding[]): Description {
  const headings = firing.map(({ check, level, summary, isQuote }) =>
    level === 'error' ? `${check} cannot be checked: ${summary}` : isQuote ? `${check}: ${summary}` : summary,
  );
  const title = shortened(mask(headings[0] ?? '').replace(/\s+/g, ' '), 200);
  const lines = firing.flatMap(({ evidence }, index) => [headings[index] ?? '', ...evidence]);
  const remedies = firing.flatMap(({ remedy }) => remedy ?? []);
  const untitled = lines.slice(title.endsWith('…') ? 0 : 1);
  return { title, lines: fitted(untitled, ROOM_BYTES.lines), remedies: fitted(remedies, ROOM_BYTES.remedies) };
}

function fitted(texts: string[], room: number): string[] {
  const all = [...new Set(texts)].map((text) => shortened(mask(text), 700));
  let used = 0;
  const kept = all.filter((text) => {
    used += Buffer.byteLength(JSON.stringify(text));
    return used <= room;
  });
  return kept.length < all.length ? [...kept, `And ${all.length - kept.length} more, in the run's log.`] : kept;
}

function describeMissing(awaiting: string[]): Description {
  return {
    title: 'A rescued result cannot be found.',
    lines: [
      `${listed(awaiting)} has neither landed nor been discarded. A re-run hides an artifact, and one also expires.`,
    ],
    remedies: awaiting
      .slice(0, 10)
      .map((id) => `If it is gone for good: \`holdfast recover --discard ${shellWord(id)}\`.`),
  };
}
