import type { Incident, Observation } from '../../src/alerts/incident.js';
import type { Finding, Level } from '../../src/system/messages/finding.js';
import type { Remote } from '../rig/git/remote.js';

export const OPEN: Incident = {
  key: 'lag',
  title: 'It is late.',
  lines: [],
  remedies: [],
  openedAt: 1,
  awaiting: [],
  owed: [],
};

/** What a run that judged one check saw. */
export function seeing(level: Level, finding: Partial<Finding> = {}, more: Partial<Observation> = {}): Observation {
  const findings = new Map([['lag', [{ check: 'lag', level, summary: 'It is late.', evidence: [], ...finding }]]]);
  return { findings, mayEnd: () => true, isReceipted: () => false, ...more };
}

export function rememberedIn(remote: Remote): Incident[] {
  return JSON.parse(remote.read('note.json', 'refs/holdfast/notes/incidents') ?? '{}').incidents ?? [];
}
