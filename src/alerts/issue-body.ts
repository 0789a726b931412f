import { bullets, codeBlock, markdown, markdownChoices, minuteIn } from '../system/messages/index.js';
import { type Incident, isCalm } from './incident.js';
import { parseIncidents, printIncidents } from './incident-note.js';

const MARKER = /<!-- holdfast:([\w-]+) -->\s*$/;

export function incidentIn(body = ''): Incident | undefined {
  return parseIncidents(Buffer.from(MARKER.exec(body)?.[1] ?? '', 'base64url').toString())[0];
}

/** Ordered for reading on a phone: what is wrong, why, and what to do about it. */
export function bodyOf(incident: Incident): string {
  const { lines, log = [], links = [], runUrl, formUrl, openedAt, endedAt, returnedAt } = incident;
  const owed = incident.owed.filter((channel) => channel !== 'issue');
  const marker = printIncidents([{ ...incident, issue: undefined, owed, awaiting: incident.awaiting.slice(-200) }]);
  const pages = [
    ...(runUrl ? [{ label: 'The run that saw it', url: runUrl }] : []),
    ...links.filter(({ url }) => url !== runUrl),
    ...(formUrl ? [{ label: 'Admin form', url: formUrl }] : []),
  ];
  const waits = returnedAt && !incident.needsPerson && !endedAt;
  const closing = waits
    ? 'once the problem has stayed away for a day, because it has come back before'
    : 'when the problem is over';
  return [
    headingOf(incident),
    bullets(lines),
    log.length > 0 && `The end of what it printed:\n${codeBlock(log.join('\n'))}`,
    ...(endedAt || isCalm(incident) ? [] : whatToDo(incident)),
    pages.map(({ label, url }) => `[${markdown(label)}](${url})`).join(' · '),
    `Since ${minuteIn('UTC', openedAt)}. Holdfast edits this issue as things change, and closes it ${closing}.`,
    `<!-- holdfast:${Buffer.from(marker).toString('base64url')} -->`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function headingOf(incident: Incident): string {
  const { endedAt, calmSince = 0 } = incident;
  const title = markdown(incident.title);
  if (endedAt) return `✅ **Over since ${minuteIn('UTC', isCalm(incident) ? calmSince : endedAt)}.** It was: ${title}`;
  return isCalm(incident) ? `🟡 **Well again since ${minuteIn('UTC', calmSince)}.** It was: ${title}` : `**${title}**`;
}

function whatToDo({ remedies, choices = [], formUrl }: Incident): string[] {
  const where = formUrl
    ? `Copy a line, open [the admin form](${formUrl}), choose **Run workflow** and paste it.`
    : 'Run one of these commands in a clone. To run them from a phone, add the admin form that `holdfast init admin` writes.';
  return [
    ...(remedies.length > 0 ? [`**What to do**\n${bullets(remedies)}`] : []),
    ...(choices.length > 0 ? [where, ...markdownChoices(choices)] : []),
  ];
}
