import * as z from 'zod';
import { repositoryId } from '../config/run-identity.js';
import type { Links } from '../github/links.js';
import { type Finding, isFiring, isJobIncident, worstFirst } from '../system/messages/index.js';
import { DAY } from '../system/time/duration.js';
import { describe, describeMissing, describeSetAside } from './description.js';

/** How long an ended incident waits for a channel that has yet to hear of it. */
const UNTOLD_KEPT_MS = 7 * DAY;
/** Trouble that returns within this long is the same trouble, and is then not over until it has stayed away as long. */
const STEADY_MS = DAY;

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

export interface Observation {
  /** Findings by the key of their incident. */
  findings: Map<string, Finding[]>;
  /** Whether the observer is in a position to say that an incident is over. */
  mayEnd: (key: string) => boolean;
  isReceipted: (rescue: string) => boolean;
  /** Whether a person has just settled something, which needs no time to prove steady. */
  isSettling?: boolean;
  links?: Links;
  /** Names the observer's branch to `holdfast recover`. */
  branchFlag?: string;
  runUrl?: string;
  /** The observer's run and attempt, on a runner. */
  run?: string;
}

/** Opens, updates and ends incidents. A warning opens none, and does not end one either. */
export function reconcile(known: Incident[], observation: Observation, now: number): Incident[] {
  const { findings, isReceipted } = observation;
  const keys = new Set([...known.map(({ key }) => key), ...findings.keys()]);
  return [...keys].flatMap((key): Incident | [] => {
    const before = known.find((incident) => incident.key === key && !isForgotten(incident, now));
    const firing = worstFirst((findings.get(key) ?? []).filter(isFiring));
    const awaiting = [
      ...new Set([...(before?.awaiting ?? []), ...firing.flatMap((finding) => finding.awaiting ?? [])]),
    ].filter((id) => !isReceipted(id));
    // That a job often fails is what the wait for steadiness is about, and does not start it again.
    const isWaiting = before?.returnedAt !== undefined && !before.endedAt;
    // Settling opens nothing: that is for the jobs, which have the secrets and the branches that checks need.
    if (observation.isSettling && (!before || before.endedAt)) return before ?? [];
    if (firing.some(({ isHabit }) => !(isHabit && isWaiting)))
      return raised({ key, firing, awaiting }, before, observation, now);
    if (!before || before.endedAt) return before ?? [];
    return quietened(before, awaiting, observation, now);
  });
}

type Trouble = { key: string; firing: Finding[]; awaiting: string[] };

function raised(
  { key, firing, awaiting }: Trouble,
  before: Incident | undefined,
  observation: Observation,
  now: number,
): Incident {
  const { runUrl, run, mayEnd } = observation;
  const text = {
    ...describe(firing, observation),
    isMissing: false,
    runUrl,
    ...(isOwnJob(key, observation) && { raisedBy: run }),
  };
  if (!before) return { key, owed: [], ...text, openedAt: now, awaiting };
  if (before.endedAt) {
    const { issue = before.closedIssue } = before;
    return {
      ...before,
      ...text,
      issue,
      closedIssue: undefined,
      openedAt: now,
      returnedAt: now,
      endedAt: undefined,
      awaiting,
    };
  }
  // Another job knows less of a failure, or of why a result is stuck, than the run that had it.
  const isSameResults =
    !isJobIncident(key) && awaiting.length > 0 && awaiting.join() === before.awaiting.join() && !before.isMissing;
  const knowsLess = !mayEnd(key) || (isSameResults && !text.needsPerson);
  // Whoever was told that it would pass by itself has to hear that it will not.
  const notifiedAt = text.needsPerson && before.needsPerson === false ? undefined : before.notifiedAt;
  const returnedAt = isCalm(before) ? Math.max(now, before.calmSince ?? 0) : before.returnedAt;
  return { ...before, ...(!knowsLess && text), notifiedAt, returnedAt, awaiting };
}

function quietened(before: Incident, awaiting: string[], observation: Observation, now: number): Incident {
  const { key, returnedAt } = before;
  const { findings, mayEnd, run } = observation;
  // Legs of a matrix may share a job's name, and one's success says nothing of another.
  if (isOwnJob(key, observation) && before.raisedBy === run) return before;
  // Receipts speak for themselves, as they must once the branch that the results were meant for has gone.
  // A job's own incident also needs a good run, which it has had if it waits for nothing but receipts.
  const awaitsOnlyReceipts = !isJobIncident(key) || before.isMissing;
  const haveAllLanded = awaitsOnlyReceipts && before.awaiting.length > 0 && awaiting.length === 0;
  // Its job has been well since, and may not run again.
  if (!(mayEnd(key) || haveAllLanded || isCalm(before)) || findings.get(key)?.some(({ level }) => level === 'warn'))
    return before;
  const describeAwaited = isJobIncident(key) ? describeSetAside : describeMissing;
  if (awaiting.length > 0) return { ...before, ...describeAwaited(awaiting, observation), isMissing: true, awaiting };

  const isHabit = findings.get(key)?.some(isFiring);
  if (!returnedAt || before.needsPerson || (observation.isSettling && mayEnd(key)))
    return { ...before, awaiting, endedAt: now };
  const calmSince = (isCalm(before) && before.calmSince) || Math.max(now, returnedAt + 1);
  return { ...before, awaiting, calmSince, endedAt: now - calmSince >= STEADY_MS && !isHabit ? now : undefined };
}

function isOwnJob(key: string, { run, mayEnd }: Observation): boolean {
  return isJobIncident(key) && run !== undefined && mayEnd(key);
}

/** Whether it came back, and has gone again since. */
export function isCalm({ returnedAt = 0, calmSince = 0 }: Incident): boolean {
  return calmSince > returnedAt;
}

/**
 * A closed issue ends an incident that nothing reports any more, such as that of a job since removed. One that fires is
 * reopened, and the webhook is told again: whoever closed the issue may have told it that all is well.
 */
export function dismissed(incident: Incident, { findings }: Observation, now: number): Incident {
  if (findings.get(incident.key)?.some(isFiring)) return { ...incident, notifiedAt: undefined };
  const { awaiting, issue: closedIssue, endedAt = now } = incident;
  return awaiting.length > 0 ? incident : { ...incident, issue: undefined, closedIssue, endedAt };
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
