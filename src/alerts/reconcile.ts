// The life of an incident. A warning opens none, and ends none.
//
//   none ──firing──▶ open ──well──▶ ended ──a day──▶ none
//                                     │ firing
//                                     ▼
//                                  returned ──well──▶ calm ──a day──▶ ended
//                                     ▲────firing──────┘

import type { Links } from '../github/links.js';
import type { Finding, Look } from '../system/messages/index.js';
import { isAbout, isFiring, isJobIncident, keyOf, repositoryIn, worstFirst } from '../system/messages/index.js';
import { awaitedResults, describe } from './description.js';
import type { Incident } from './incident.js';
import { isCalm, isForgotten, STEADY_MS, withoutLinesFor } from './incident.js';

export interface Observation {
  looks: Look[];
  /** The repository that was looked at, if that is not the workflow's. */
  repository?: string;
  isReceipted: (rescue: string) => boolean;
  /** The awaited files of failed jobs that can still be applied, by their ids. Absent if that is not known. */
  setAside?: string[];
  /** True if a person has just settled something. That trouble will not come back, so its incident ends at once. */
  isSettling?: boolean;
  /** The id or name that the person has applied or discarded. */
  answered?: string;
  links?: Links;
  runUrl?: string;
  /** The observer's run and attempt, on a runner. */
  run?: string;
}

/** What the looks say about one incident. */
interface Sighting {
  /** Worst first. */
  firing: Finding[];
  hasWarning: boolean;
  /** True if the incident asks a question, and the run ended before it could see whether that has been answered. */
  missesQuestion: boolean;
  isCovered: boolean;
  /** True if the incident is about the job whose run is looking. */
  isOwnJob: boolean;
  /** The results that must each get a receipt before the incident can end. */
  awaiting: string[];
  flag?: string;
}

/** Opens, updates and ends incidents. */
export function reconcile(remembered: Incident[], observation: Observation, now: number): Incident[] {
  const known = remembered.flatMap((one) => (isForgotten(one, now) ? [] : withoutLinesFor(one, observation.answered)));
  const subjects = observation.looks.flatMap(({ findings }) => findings.map(({ about }) => about));

  const unknown = subjects.filter((subject) => !known.some(({ key }) => isAbout(key, subject)));
  // A subject may have incidents under several keys. One that has ended is not reopened if another can serve.
  const isSuperseded = (incident: Incident) =>
    incident.endedAt !== undefined &&
    subjects.some(
      (subject) =>
        isAbout(incident.key, subject) &&
        known.some(
          (other) =>
            other !== incident && isAbout(other.key, subject) && (!other.endedAt || other.key === keyOf(subject)),
        ),
    );
  const awaited = new Set(known.flatMap(({ endedAt, awaiting }) => (endedAt ? [] : awaiting)));
  const advance = (key: string, before?: Incident) => {
    const seen = sightingOf(key, before, observation);
    // Settling opens nothing new. That is left to the jobs, which have the secrets and the branches that checks need.
    const wouldBeNew = (!before || before.endedAt) && !seen.awaiting.some((id) => awaited.has(id));
    return observation.isSettling && wouldBeNew ? before : next(key, before, seen, observation, now);
  };
  return [
    ...known.map((before) => (isSuperseded(before) ? before : advance(before.key, before))),
    ...[...new Set(unknown.map(keyOf))].map((key) => advance(key)),
  ].filter((incident) => incident !== undefined);
}

function next(
  key: string,
  before: Incident | undefined,
  seen: Sighting,
  observation: Observation,
  now: number,
): Incident | undefined {
  const isOpen = before !== undefined && !before.endedAt;
  // An incident that has returned stays open until the job has been well for a day. A finding that the job fails often
  // describes the same flapping, so it must not restart that day.
  const isFlapping = isOpen && before.returnedAt !== undefined;
  if (seen.firing.some(({ isHabit }) => !(isHabit && isFlapping)))
    return whileFiring(key, before, seen, observation, now);
  return isOpen ? whileQuiet(before, seen, observation, now) : before;
}

function sightingOf(key: string, before: Incident | undefined, { looks, isReceipted, run }: Observation): Sighting {
  const all = looks.flatMap((look) => look.findings);
  const findings = all.filter(({ about }) => isAbout(key, about));
  const awaitedElsewhere = all.flatMap((finding) => (findings.includes(finding) ? [] : (finding.awaiting ?? [])));
  const firing = worstFirst(findings.filter(isFiring));
  const covering = looks.findLast(({ covers }) => covers.some((subject) => isAbout(key, subject)));
  const awaited = new Set([
    ...(before?.awaiting ?? []).filter((id) => !awaitedElsewhere.includes(id)),
    ...firing.flatMap(({ awaiting = [] }) => awaiting),
  ]);
  return {
    firing,
    hasWarning: findings.some(({ level }) => level === 'warn'),
    missesQuestion: Boolean(before?.needsPerson && before.choices?.length) && findings.some(({ isUnsure }) => isUnsure),
    isCovered: covering !== undefined,
    isOwnJob: covering !== undefined && run !== undefined && isJobIncident(key),
    awaiting: [...awaited].filter((id) => !isReceipted(id)),
    flag: (covering ?? looks.at(-1))?.flag,
  };
}

function whileFiring(
  key: string,
  before: Incident | undefined,
  seen: Sighting,
  { links, runUrl, run }: Observation,
  now: number,
): Incident {
  const { awaiting } = seen;
  const text = { ...describe(seen.firing, links), isMissing: false, runUrl, ...(seen.isOwnJob && { raisedBy: run }) };
  if (!before) return { key, owed: [], ...text, openedAt: now, awaiting };
  if (before.endedAt) {
    const reopened = { issue: before.issue ?? before.closedIssue, closedIssue: undefined, endedAt: undefined };
    return { ...before, ...text, ...reopened, openedAt: now, returnedAt: now, awaiting };
  }

  // Another job knows less about a failure, or about why a result is stuck, than the run that had the trouble.
  const isSameResults =
    !isJobIncident(key) && awaiting.length > 0 && awaiting.join() === before.awaiting.join() && !before.isMissing;
  const knowsLess = !seen.isCovered || (isSameResults && !text.needsPerson) || seen.missesQuestion;
  // Whoever was told that the trouble would pass by itself has to hear that it will not.
  const notifiedAt = text.needsPerson && before.needsPerson === false ? undefined : before.notifiedAt;
  const returnedAt = isCalm(before) ? Math.max(now, before.calmSince ?? 0) : before.returnedAt;
  return {
    ...before,
    ...(knowsLess ? { raisedBy: text.raisedBy ?? before.raisedBy } : text),
    notifiedAt,
    returnedAt,
    awaiting,
  };
}

function whileQuiet(
  before: Incident,
  seen: Sighting,
  { links, run, isSettling, setAside }: Observation,
  now: number,
): Incident {
  const { key, returnedAt } = before;
  const { awaiting, isCovered } = seen;
  if (seen.missesQuestion && isJobIncident(key)) return before;
  // The legs of a matrix may share a job's name, and the success of one leg says nothing about another.
  if (seen.isOwnJob && before.raisedBy === run) return before;
  // Any look may end an incident whose results all have receipts, since the branch that they were meant for may be
  // gone. A job's incident also needs a good run, which the job has had if the incident waits for nothing but receipts.
  const haveAllLanded =
    (!isJobIncident(key) || before.isMissing) && before.awaiting.length > 0 && awaiting.length === 0;
  // Any look may also end a calm incident, since its job has been well and may not run again.
  if (!haveAllLanded && (seen.hasWarning || (!isCovered && !isCalm(before)))) return { ...before, awaiting };

  if (awaiting.length > 0) {
    const findings = awaitedResults(awaiting, isJobIncident(key) ? (setAside ?? awaiting) : [], seen.flag ?? '');
    return { ...before, ...describe(findings, links), isMissing: true, awaiting };
  }
  if (!returnedAt || before.needsPerson || (isSettling && isCovered)) return { ...before, awaiting, endedAt: now };
  const calmSince = (isCalm(before) && before.calmSince) || Math.max(now, returnedAt + 1);
  const isSteady = now - calmSince >= STEADY_MS && seen.firing.length === 0;
  return { ...before, awaiting, calmSince, endedAt: isSteady ? now : undefined };
}

/**
 * For an incident whose issue a person has closed. That ends an incident which nothing reports any more, such as that
 * of a job since removed. One that is still firing is reopened, and the webhook is told again.
 */
export function dismissed(incident: Incident, observation: Observation, now: number): Incident {
  const { firing, awaiting } = sightingOf(incident.key, incident, observation);
  // The old text may be that of a job which is gone, and would not say what keeps the incident open.
  if (firing.length > 0) return { ...incident, ...describe(firing, observation.links), notifiedAt: undefined };
  const { issue: closedIssue, endedAt = now } = incident;
  return awaiting.length > 0 ? incident : { ...incident, awaiting, issue: undefined, closedIssue, endedAt };
}

/** The workflow's repository has the issues of every repository that its jobs write. A look sees only one of those. */
export function isInSight({ key, awaiting }: Incident, { repository, looks, isReceipted }: Observation): boolean {
  const seen = new Set(looks.flatMap(({ findings }) => findings.flatMap((finding) => finding.awaiting ?? [])));
  return (
    isJobIncident(key) || repositoryIn(key) === repository || awaiting.some((id) => seen.has(id) || isReceipted(id))
  );
}
