import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type Incident, isFinished, rebased } from '../../src/alerts/incident.js';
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
