import { HAS_CATCH_UP, HAS_ISOLATION } from '../build.js';
import { Dice } from '../dice.js';
import type { Ending, Form, Weather } from '../plan.js';
import type { Deed, Destination, Folder, JobForm, Split, Step, Timing, Work } from './steps.js';

const WEATHER: Record<Weather, number> = { fair: 26, flaky: 4, 'one-way': 3, protected: 4, 'read-only': 3 };
const DESTINATIONS: Record<Destination, number> = { main: 3, 'store-1': 4, 'store-2': 1, 'pull request': 4 };
const SERVED = ['up', 'down', 'slow'];

const MEDDLING = {
  destination: 14,
  form: 8,
  'state branch': 5,
  'rename job': 4,
  'rename queue': 3,
  'move queue': 4,
  'rename repository': 2,
  'unlist generated': 2,
  'second job': 3,
  'protect main': 2,
  'next day': 1,
  squash: 2,
  rewrite: 2,
  purge: 3,
  review: 9,
  'add row': 4,
  'take row out': 5,
  'heed alerts': 12,
};

/** A history with so many runs. That of fewer runs with the same seed is its beginning. */
export function planSteps(seed: number, runs: number): Step[] {
  const steps: Step[] = [];
  const isTimed = HAS_CATCH_UP && seed % 2 === 1;
  const isolates = HAS_ISOLATION && seed % 20 < 10;
  for (let left = runs; left > 0; ) {
    const number = steps.length + 1;
    const dice = new Dice(`${seed}/plan/${number}`);
    const hasSecondJob = steps.some(({ kind }) => kind === 'second job');
    const folder = hasSecondJob && dice.percent(35) ? 'prices' : 'news';
    // The first steps choose a setup, so that not every history has to begin on main.
    const opening = (['destination', 'form'] as const)[steps.length];
    const isRun = !opening && dice.percent(48);
    const deed = isRun ? planRun(dice, folder) : planMeddling(dice, folder, opening ?? dice.weighted(MEDDLING));
    // The timing has dice of its own, so that a seed has the same steps with a release that has no `catch-up`.
    const isFirstRun = left === runs;
    const timing = isRun && isTimed ? planTiming(new Dice(`${seed}/timing/${number}`), isFirstRun) : undefined;
    // Isolation has dice of its own for the same reason.
    const drawn = isolates ? withIsolation(new Dice(`${seed}/isolation/${number}`), deed, opening === 'form') : deed;
    steps.push({ ...drawn, ...(timing && { timing }), number });
    if (isRun) left--;
  }
  return steps;
}

function planTiming(dice: Dice, isFirstRun: boolean): Timing {
  return {
    hoursLater: Number(dice.weighted({ 0: 4, 1: 10, 2: 4, 3: 1, 8: 1 })),
    catchUp: isFirstRun || dice.percent(15) ? dice.weighted({ '6h': 6, latest: 2, '': 1 }) : undefined,
    changesCron: dice.percent(4),
  };
}

function withIsolation(dice: Dice, deed: Deed, isOpening: boolean): Deed {
  if (deed.kind === 'form') return dice.percent(isOpening ? 85 : 50) ? { ...deed, to: 'isolated' } : deed;
  if (deed.kind === 'trial') return { ...deed, split: { thenAddsRow: dice.percent(50) } };
  if (!('work' in deed)) return deed;
  const form = dice.weighted<JobForm>({ isolated: 9, run: 1, wrap: 1, 'earlier step': 1 });
  return { ...deed, movesTo: dice.percent(25) ? form : undefined, split: planSplit(dice, deed.work) };
}

function planSplit(dice: Dice, { ending }: Work): Split {
  const how = dice.pick(['killed', 'crashed', 'cancelled'] as const);
  const atRequest = (requests: number): Ending => ({ how, moment: 'at a git request', skip: dice.below(requests) });
  const mishaps: Record<string, Split> = {
    none: ending?.moment === 'in the body' ? { firstEnding: ending } : { secondEnding: ending },
    first: { firstEnding: dice.percent(65) ? { how, moment: 'in the body', skip: 0 } : atRequest(3) },
    second: { secondEnding: atRequest(12) },
  };
  const mishap = mishaps[dice.weighted({ none: 15, first: 2, second: 3 })] as Split;
  const lacksSecondJob = dice.percent(16);
  return {
    ...mishap,
    lacksSecondJob,
    sendsEarly: dice.percent(30),
    thenAddsRow: dice.percent(30),
    thenFails: dice.percent(5),
    repeats: dice.pick(['both jobs', 'second job']),
    isRepeatedAtOnce: dice.percent(lacksSecondJob || mishap.firstEnding || mishap.secondEnding ? 20 : 5),
  };
}

function planMeddling(dice: Dice, folder: Folder, kind: keyof typeof MEDDLING): Deed {
  switch (kind) {
    case 'destination':
      return { kind, folder, to: dice.weighted(DESTINATIONS) };
    case 'second job':
      return { kind, to: dice.weighted(DESTINATIONS) };
    case 'form':
      return { kind, folder, to: dice.weighted<Form>({ run: 2, wrap: 1, 'earlier step': 2 }) };
    case 'rename job':
      return { kind, folder, by: dice.pick(['file', 'input']) };
    case 'unlist generated':
      return { kind, folder };
    case 'review':
      return { kind, verdict: dice.pick(['merge', 'squash', 'rebase', 'close']), deletesHead: dice.percent(50) };
    case 'take row out':
      return { kind, where: dice.pick(['on main', 'where it lives']) };
    default:
      return { kind };
  }
}

function planRun(dice: Dice, folder: Folder): Deed {
  const kind = dice.weighted({ run: 17, trial: 1, 're-run': 2 });
  const work: Work = {
    addsRow: dice.percent(85),
    served: dice.pick(SERVED),
    enqueues: folder === 'news' && dice.percent(35),
    drains: folder === 'news' && dice.percent(25),
    once: dice.percent(12) ? `digest-${dice.below(3)}` : undefined,
    weather: 'fair',
  };
  // An alert about a trial branch would end only with another trial, which is not what is being tested.
  if (kind === 'trial') return { kind, folder, work: { ...work, served: 'trial' } };
  const failure = dice.percent(10) ? dice.pick(['fails', 'half-writes'] as const) : undefined;
  return { kind, folder, work: { ...work, failure, weather: dice.weighted(WEATHER), ending: planEnding(dice, work) } };
}

function planEnding(dice: Dice, { drains, once }: Work): Ending | undefined {
  const how = dice.pick(['killed', 'crashed', 'cancelled'] as const);
  if ((drains || once) && dice.percent(20)) {
    return { how, moment: dice.pick(['after a claim', 'during a send', 'before an outcome']), skip: 0 };
  }
  if (!dice.percent(10)) return undefined;
  return dice.percent(35)
    ? { how, moment: 'in the body', skip: 0 }
    : { how, moment: 'at a git request', skip: dice.below(12) };
}
