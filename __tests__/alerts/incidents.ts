import type { Incident } from '../../src/alerts/incident.js';
import type { Observation } from '../../src/alerts/reconcile.js';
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
export function seeing(
  level: Level,
  finding: Partial<Finding> = {},
  { covers = [{ topic: 'lag' }], ...more } = {},
): Observation {
  const findings = [{ check: 'lag', level, summary: 'It is late.', evidence: [], about: { topic: 'lag' }, ...finding }];
  return { looks: [{ findings, covers }], isReceipted: () => false, ...more };
}

export function rememberedIn(remote: Remote): Incident[] {
  return JSON.parse(remote.read('note.json', 'refs/holdfast/notes/incidents') ?? '{}').incidents ?? [];
}
