import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Incident, isCalm, isFinished, rebased } from '../../src/alerts/incident.js';
import { reconcile } from '../../src/alerts/reconcile.js';
import { DAY, HOUR } from '../../src/system/time/duration.js';
import { SEEDED } from '../tables/merge/versions.js';
import { OPEN, seeing } from './incidents.js';

test('an incident runs from the first alert or error to the next ok, and warnings change nothing', () => {
  const levels = fc.array(fc.constantFrom('ok', 'warn', 'alert', 'error'), { maxLength: 12 });
  fc.assert(
    fc.property(levels, (seen) => {
      let incidents: Incident[] = [];
      let since: number | undefined;
      for (const [index, level] of seen.entries()) {
        incidents = reconcile(incidents, seeing(level), index + 1).filter((incident) => !isFinished(incident));
        if (level === 'ok') since = undefined;
        else if (level !== 'warn') since ??= index + 1;
        expect(incidents.map(({ openedAt }) => openedAt)).toEqual(since ? [since] : []);
      }
    }),
    SEEDED,
  );
});

test('an observer in no position to end an incident leaves it as it is', () => {
  const outsider = { covers: [] };

  expect(reconcile([OPEN], seeing('ok', {}, outsider), 2)).toEqual([OPEN]);
  expect(reconcile([OPEN], seeing('alert', { summary: 'Hearsay.' }, outsider), 2)).toEqual([OPEN]);
});

test('it ends only when every rescue that it ever named has a receipt', () => {
  const known = reconcile([{ ...OPEN, awaiting: ['a'] }], seeing('alert', { awaiting: ['b'] }), 2);
  const endWith = (...receipts: string[]) =>
    reconcile(known, seeing('ok', {}, { isReceipted: (id) => receipts.includes(id) }), 3)[0]?.endedAt;

  expect([endWith(), endWith('a'), endWith('b'), endWith('a', 'b')]).toEqual([undefined, undefined, undefined, 3]);
});

test.each([
  ['new wording', { title: 'It is later.' }, 9],
  ['a rescue that came home', { awaiting: [] }, 9],
  ['a new failure', { raisedBy: '8-1' }, undefined],
  ['a new rescue', { awaiting: ['a', 'b'] }, undefined],
])('an incident that another run has ended meanwhile stays open only for news: %s', (_, change, endedAt) => {
  const known = { ...OPEN, raisedBy: '7-1', awaiting: ['a'], notifiedAt: 2 };

  const incident = rebased({ ...known, ...change }, [known], [], 9);

  expect(incident).toMatchObject({ endedAt, notifiedAt: undefined, owed: ['webhook'] });
});

test('trouble that returns within a day is one incident, open while it fires and until it has stayed away for a day', () => {
  const steps = fc.array(fc.record({ isFiring: fc.boolean(), hours: fc.integer({ min: 1, max: 30 }) }), {
    maxLength: 20,
  });
  fc.assert(
    fc.property(steps, (seen) => {
      let incidents: Incident[] = [];
      let now = 0;
      let wellSince: number | undefined;
      for (const { isFiring, hours } of seen) {
        now += hours * HOUR;
        const [before] = incidents;
        incidents = reconcile(incidents, seeing(isFiring ? 'alert' : 'ok'), now);
        wellSince = isFiring ? undefined : (wellSince ?? now);

        const isOpen = incidents.some(({ endedAt }) => !endedAt);
        const isWaiting = Boolean(before?.returnedAt && !before.endedAt) && now - (wellSince ?? now) < DAY;
        expect(isOpen).toBe(isFiring || isWaiting);
        if (isFiring && before?.endedAt) expect(Boolean(incidents[0].returnedAt)).toBe(now - before.endedAt < DAY);
      }
    }),
    SEEDED,
  );
});

const NOW = 10 * DAY;
const STATES = {
  none: undefined,
  open: OPEN,
  ended: { ...OPEN, endedAt: NOW - HOUR },
  forgotten: { ...OPEN, endedAt: NOW - DAY },
  returned: { ...OPEN, returnedAt: 2 },
  calm: { ...OPEN, returnedAt: 2, calmSince: NOW - HOUR },
  'calm for a day': { ...OPEN, returnedAt: 2, calmSince: NOW - DAY },
};
const LOOKS = {
  firing: seeing('alert'),
  warning: seeing('warn'),
  well: seeing('ok'),
  elsewhere: { looks: [{ findings: [], covers: [{ topic: 'lag', branch: 'other' }] }], isReceipted: () => false },
  settled: seeing('ok', {}, { isSettling: true }),
};

function stateOf(incident?: Incident): string {
  if (!incident) return 'none';
  return incident.endedAt ? 'ended' : isCalm(incident) ? 'calm' : incident.returnedAt ? 'returned' : 'open';
}

test.each([
  ['none', { firing: 'open', warning: 'none', well: 'none', elsewhere: 'none', settled: 'none' }],
  ['open', { firing: 'open', warning: 'open', well: 'ended', elsewhere: 'open', settled: 'ended' }],
  ['ended', { firing: 'returned', warning: 'ended', well: 'ended', elsewhere: 'ended', settled: 'ended' }],
  ['forgotten', { firing: 'open', warning: 'none', well: 'none', elsewhere: 'none', settled: 'none' }],
  ['returned', { firing: 'returned', warning: 'returned', well: 'calm', elsewhere: 'returned', settled: 'ended' }],
  ['calm', { firing: 'returned', warning: 'calm', well: 'calm', elsewhere: 'calm', settled: 'ended' }],
  ['calm for a day', { firing: 'returned', warning: 'calm', well: 'ended', elsewhere: 'ended', settled: 'ended' }],
])('what each look makes of an incident that is %s', (state, expected) => {
  const after = Object.entries(LOOKS).map(([name, look]) => [
    name,
    stateOf(reconcile([STATES[state] ?? []].flat(), look, NOW)[0]),
  ]);

  expect(Object.fromEntries(after)).toEqual(expected);
});

test.each([
  ['an open one under a former key is kept, and no other opens', [{ key: 'lag on data' }], ['lag on data']],
  ['both of two open ones are kept', [{ key: 'lag on data' }, { key: 'lag on main' }], ['lag on data', 'lag on main']],
  [
    'one that has ended stays so beside an open one',
    [{ key: 'lag on data', endedAt: NOW - HOUR }, { key: 'lag on main' }],
    ['lag on main'],
  ],
  [
    'only one of two that have ended returns',
    [
      { key: 'lag on data', endedAt: NOW - HOUR },
      { key: 'lag on main', endedAt: NOW - HOUR },
    ],
    ['lag on main'],
  ],
  ['one on another branch is another incident', [{ key: 'lag on main-2' }], ['lag on main-2', 'lag on main']],
])('while a subject is in trouble, %s', (_, known, open) => {
  const about = { topic: 'lag', branch: 'main', formerBranches: ['data'] };

  const incidents = reconcile(
    known.map((one) => ({ ...OPEN, ...one })),
    seeing('alert', { about }, { covers: [about] }),
    NOW,
  );

  expect(incidents.filter(({ endedAt }) => !endedAt).map(({ key }) => key)).toEqual(open);
});
