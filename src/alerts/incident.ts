import * as z from 'zod';
import { repositoryId } from '../config/run-identity.js';
import { DAY } from '../system/time/duration.js';

/** How long an ended incident waits for a channel that has yet to hear of it. */
const UNTOLD_KEPT_MS = 7 * DAY;
/** Trouble that returns within this long is the same trouble, and is then not over until it has stayed away as long. */
export const STEADY_MS = DAY;

export const incidentSchema = z.object({
  key: z.string(),
  /** Where it happened: a mirror of a repository gets its note, and not its issues. */
  repository: z.string().optional(),
  repositoryId,
  title: z.string(),
  lines: z.array(z.string()),
  remedies: z.array(z.string()),
  choices: z.array(z.object({ label: z.string(), command: z.string() })).optional(),
  needsPerson: z.boolean().optional(),
  /** Whether it waits only for receipts: of rescues that cannot be found, or of what a job had set aside. */
  isMissing: z.boolean().optional(),
  log: z.array(z.string()).optional(),
  links: z.array(z.object({ label: z.string(), url: z.string() })).optional(),
  formUrl: z.string().optional(),
  runUrl: z.string().optional(),
  /** The run and attempt in which its job last failed. */
  raisedBy: z.string().optional(),
  openedAt: z.number(),
  endedAt: z.number().optional(),
  /** When it last came back, and when it then went. Both only grow, so the later of two records of them is right. */
  returnedAt: z.number().optional(),
  calmSince: z.number().optional(),
  /** Rescues that must each get a receipt first. */
  awaiting: z.array(z.string()),
  /** Its issue, while that is open. */
  issue: z.number().optional(),
  closedIssue: z.number().optional(),
  /** When the webhook was last told that it is open. */
  notifiedAt: z.number().optional(),
  /** Channels that should have been told, and failed. */
  owed: z.array(z.enum(['issue', 'webhook'])),
});

export type Incident = z.output<typeof incidentSchema>;

/** Whether it came back, and has gone again since. */
export function isCalm({ returnedAt = 0, calmSince = 0 }: Incident): boolean {
  return calmSince > returnedAt;
}

/** Whether it has ended and every channel knows. */
export function isFinished({ endedAt, issue, notifiedAt, owed }: Incident): boolean {
  return endedAt !== undefined && issue === undefined && notifiedAt === undefined && owed.length === 0;
}

/** One that has ended is kept in case it returns, and for longer while a channel has yet to hear of that. */
export function isForgotten(incident: Incident, now: number): boolean {
  const { endedAt = now } = incident;
  return now - endedAt >= (isFinished(incident) ? STEADY_MS : UNTOLD_KEPT_MS);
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
