import * as z from 'zod';
import { repositoryId } from '../config/run-identity.js';
import { shellWord } from '../system/messages/index.js';
import { DAY } from '../system/time/duration.js';

/** How long an ended incident is kept while a channel has not been notified of the end. */
const KEEP_UNREPORTED_MS = 7 * DAY;
/** An incident that comes back within this time is reopened, and then ends only after this long without a problem. */
export const STEADY_MS = DAY;

export const incidentSchema = z.object({
  key: z.string(),
  /** A mirror of a repository copies the note but not the issues, so each incident names its repository. */
  repository: z.string().optional(),
  repositoryId,
  title: z.string(),
  lines: z.array(z.string()),
  remedies: z.array(z.string()),
  choices: z.array(z.object({ label: z.string(), command: z.string() })).optional(),
  needsPerson: z.boolean().optional(),
  /** True if the incident is open only because rescues that are missing, or files set aside, have no receipt yet. */
  isMissing: z.boolean().optional(),
  log: z.array(z.string()).optional(),
  links: z.array(z.object({ label: z.string(), url: z.string() })).optional(),
  formUrl: z.string().optional(),
  runUrl: z.string().optional(),
  /** The run and attempt in which the job last failed. */
  raisedBy: z.string().optional(),
  openedAt: z.number(),
  endedAt: z.number().optional(),
  /** When the problem last came back, and last cleared. Both only grow, so of two copies the later time is right. */
  returnedAt: z.number().optional(),
  calmSince: z.number().optional(),
  /** The ids of rescues that must each get a receipt before the incident can end. */
  awaiting: z.array(z.string()),
  /** The number of the incident's issue, while that issue is open. */
  issue: z.number().optional(),
  closedIssue: z.number().optional(),
  /** When the webhook was last told that the incident is open. */
  notifiedAt: z.number().optional(),
  /** Channels that could not be notified, and are tried again by the next run. */
  owed: z.array(z.enum(['issue', 'webhook'])),
});

export type Incident = z.output<typeof incidentSchema>;

/** True if the problem came back, and has cleared again since. */
export function isCalm({ returnedAt = 0, calmSince = 0 }: Incident): boolean {
  return calmSince > returnedAt;
}

/** True if the incident has ended and every channel has been told so. */
export function isFinished({ endedAt, issue, notifiedAt, owed }: Incident): boolean {
  return endedAt !== undefined && issue === undefined && notifiedAt === undefined && owed.length === 0;
}

/** An ended incident is kept for a day in case it comes back, or for a week if a channel has missed the end. */
export function isForgotten(incident: Incident, now: number): boolean {
  const { endedAt = now } = incident;
  return now - endedAt >= (isFinished(incident) ? STEADY_MS : KEEP_UNREPORTED_MS);
}

/** True if the incident has a failure or a rescue that `known` lacks. Only that reopens what another run ended. */
export function hasNewFailure({ key, openedAt, raisedBy, awaiting }: Incident, known: Incident[]): boolean {
  const before = known.find((incident) => incident.key === key);
  if (!before) return true;
  return (
    before.openedAt !== openedAt || before.raisedBy !== raisedBy || awaiting.some((id) => !before.awaiting.includes(id))
  );
}

/**
 * Returns the incident to save, given the note as this run read it and as it is now. If another run has ended the
 * incident meanwhile, either run's message may have reached the webhook last, so the webhook is notified again.
 */
export function rebased(incident: Incident, read: Incident[], current: Incident[], now: number): Incident {
  const { key, openedAt, notifiedAt, owed, endedAt } = incident;
  const wasOpen = read.some((one) => one.key === key && one.openedAt === openedAt && !one.endedAt);
  if (!wasOpen || current.some((one) => one.key === key && !one.endedAt)) return incident;
  return {
    ...incident,
    endedAt: hasNewFailure(incident, read) ? endedAt : (endedAt ?? now),
    notifiedAt: undefined,
    owed: notifiedAt && !owed.includes('webhook') ? [...owed, 'webhook'] : owed,
  };
}

/** A job's incident stays open until the job has run well, and must not go on asking what has been answered. */
export function withoutLinesFor(incident: Incident, answered?: string): Incident {
  if (!answered || incident.endedAt) return incident;
  const isAnswered = (command: string) => `${command} `.includes(` ${shellWord(answered)} `);
  return { ...incident, choices: incident.choices?.filter(({ command }) => !isAnswered(command)) };
}
