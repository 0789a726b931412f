import { setTimeout as sleep } from 'node:timers/promises';
import { type Api, httpStatusOf, isGone } from '../github/api.js';
import { editIssue, type Issue, listOpenIssues, openIssue, readIssue } from '../github/issues.js';
import { messageOf } from '../system/messages/index.js';
import { SECOND } from '../system/time/duration.js';
import type { Incident } from './incident.js';
import { bodyOf, incidentIn } from './issue-body.js';

const MOST_LOOKS = 5;
const byNumber = new Intl.Collator('en', { numeric: true }).compare;

interface Told {
  /** The incident's open issue afterwards, also if a later call failed. */
  issue?: number;
  closedIssue?: number;
  /** Whether that turned out to have been closed since it was listed. */
  wasClosedMeanwhile?: boolean;
  failure?: string;
}

/** One issue an incident. Each carries its incident, so that a run which can push nothing still does not repeat itself. */
export class IssueChannel {
  private readonly lookedUp = new Map<number, Awaited<ReturnType<typeof readIssue>> | false>();
  private readonly open: (Issue & { incident: Incident })[] = [];

  constructor(private readonly api: Api) {}

  /** What is remembered, completed by what the open issues say. */
  async recall(remembered: Incident[], isInSight: (incident: Incident) => boolean): Promise<Incident[]> {
    const listed = (await listOpenIssues(this.api)).flatMap((issue) => {
      const incident = incidentIn(issue.body);
      const isWanted = incident && (isInSight(incident) || remembered.some(({ key }) => key === incident.key));
      return isWanted ? { ...issue, incident: { ...incident, issue: issue.number } } : [];
    });
    // The list lags by some seconds, and an issue that has just been closed would bring its incident back.
    for (const issue of listed) {
      const isKnown = remembered.some((incident) => incident.issue === issue.number);
      if (isKnown || (await this.lookUp(issue.number))?.isOpen) this.open.push(issue);
    }
    const incidents = new Map<string, Incident>();
    for (const incident of remembered) incidents.set(incident.key, (await this.endingOf(incident)) ?? incident);
    for (const { incident: told } of this.open.toReversed()) {
      const last = incidents.get(told.key);
      // The end of one incident says nothing of the next, which a run that could not push has told in its issue alone.
      const known = last?.endedAt && last.endedAt < told.openedAt ? undefined : last;
      const latest = (time: 'notifiedAt' | 'returnedAt' | 'calmSince') =>
        Math.max(known?.[time] ?? 0, told[time] ?? 0) || undefined;
      const times = {
        notifiedAt: latest('notifiedAt'),
        returnedAt: latest('returnedAt'),
        calmSince: latest('calmSince'),
      };
      const awaiting = [...new Set([...(known?.awaiting ?? []), ...told.awaiting])];
      const raisedBy = [known?.raisedBy, told.raisedBy]
        .filter((run) => run !== undefined)
        .sort(byNumber)
        .at(-1);
      const merged = { ...known, ...told, ...times, awaiting, raisedBy, owed: known?.owed ?? told.owed };
      incidents.set(told.key, known?.endedAt ? { ...known, issue: told.issue } : merged);
    }
    return [...incidents.values()];
  }

  /** Whether a person has closed or deleted the incident's issue. */
  async isDismissed({ issue }: Incident): Promise<boolean> {
    return issue !== undefined && !this.isListed(issue) && !(await this.lookUp(issue))?.isOpen;
  }

  /** A run that could not push may have ended an incident, and said so in its issue alone. */
  private async endingOf({ issue, openedAt }: Incident): Promise<Incident | undefined> {
    const told = issue === undefined || this.isListed(issue) ? undefined : incidentIn((await this.lookUp(issue))?.body);
    return told?.endedAt && told.openedAt === openedAt ? { ...told, closedIssue: issue } : undefined;
  }

  private isListed(issue: number): boolean {
    return this.open.some(({ number }) => number === issue);
  }

  private async lookUp(issue: number) {
    if (!this.lookedUp.has(issue)) this.lookedUp.set(issue, await readIssue(this.api, issue).catch(falseIfGone));
    return this.lookedUp.get(issue) || undefined;
  }

  /** For when nothing else remembers these incidents, so that the next run, however soon, finds their issues. */
  async waitUntilListed(incidents: Incident[]): Promise<void> {
    let missing = incidents.flatMap(({ issue }) => issue ?? []);
    for (let looks = 0, listed: Issue[] = this.open; looks <= MOST_LOOKS; looks++) {
      missing = missing.filter((issue) => !listed.some(({ number }) => number === issue));
      if (missing.length === 0) return;
      await sleep(looks * SECOND);
      listed = await listOpenIssues(this.api);
    }
  }

  async tell(incident: Incident, isNews: boolean): Promise<Told> {
    const { api } = this;
    const text = { title: `Holdfast: ${incident.title.replaceAll('@', '@\u200B')}`, body: bodyOf(incident) };
    const state = incident.endedAt ? 'closed' : 'open';
    let { issue } = incident;
    const current = this.open.find(({ number }) => number === issue);
    try {
      // Two runs can open one incident at the same moment.
      const twins = this.open.filter((other) => other.incident.key === incident.key && other.number !== issue);
      for (const twin of twins) await editIssue(api, twin.number, { state: 'closed' });
      if (issue !== undefined && (current?.body !== text.body || state === 'closed')) {
        // Another run may have closed it since it was listed, and a change of wording must not undo that.
        const change = current && state === 'open' && !isNews ? text : ({ ...text, state } as const);
        const edited = await editIssue(api, issue, change).catch(falseIfGone);
        if (!edited) issue = undefined;
        else if (!edited.isOpen && state === 'open') return { issue, wasClosedMeanwhile: true };
      }
      if (issue === undefined && (state === 'open' || incident.owed.includes('issue'))) {
        issue = await openIssue(api, text);
        if (state === 'closed') await editIssue(api, issue, { state });
      }
      return state === 'open' ? { issue } : { closedIssue: issue };
    } catch (error) {
      return { issue, failure: explainIssueFailure(error) };
    }
  }
}

export function explainIssueFailure(error: unknown): string {
  const status = httpStatusOf(error);
  if (status === 410)
    return 'Issues are turned off in this repository. Turn them on, or set `alert-webhook` and `alert-issue: false`.';
  const remedy = status === 403 || status === 404 ? 'Grant `issues: write`.' : 'The next run tries again.';
  return `The alert issue could not be written (${messageOf(error)}). ${remedy}`;
}

function falseIfGone(error: unknown): false {
  if (isGone(error)) return false;
  throw error;
}
