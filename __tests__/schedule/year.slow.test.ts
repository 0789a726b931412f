import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { freshJob, iso } from './scenarios.js';
import { CATCH_UP, countTimes, failuresOf, KINDS, type Kind, planSteps, simulate } from './simulation.js';

const SEED = Number(process.env.SOAK_SEED ?? 28);
/** The hourly month takes about ten minutes. */
const MONTHS: Kind[] = process.env.SOAK_RUNS ? ['daily', 'hourly'] : ['daily'];
const TIMEOUT_MS = 30 * 60_000;

const rowOf = (name: string, count: object) =>
  `| ${[name, ...Object.values(count).map((amount) => amount.toLocaleString('en-US'))].join(' | ')} |`;

test.each<Kind>(['daily', 'hourly'])('in a year, each %s time is done once or named in an alert', (kind) => {
  const [plain, caughtUp] = [false, true].map((hasCatchUp) => simulate(kind, 365, SEED, hasCatchUp));

  expect(caughtUp).toMatchObject({ twice: 0, skipped: 0 });
  expect(Math.min(plain.twice, plain.skipped)).toBeGreaterThan(0);
  if (process.env.SOAK_SEED) return;
  const page = readFileSync('docs/performance.md', 'utf8');
  expect(page).toContain(rowOf(`A year, ${kind}, without \`catch-up\``, plain));
  expect(page).toContain(rowOf(`A year, ${kind}, with it`, caughtUp));
});

test.each(MONTHS)(
  'a month of %s runs through the built action does what the simulation does',
  async (kind) => {
    // The job fails for a time as often as $FAILURES says, in words such as `2026-03-02T22:00:00Z=1`.
    const run = `echo "$HOLDFAST_SCHEDULED_AT" >> "$STARTS"
      failures=$(grep -o "$HOLDFAST_SCHEDULED_AT=[0-9]*" <<< "$FAILURES" | cut -d= -f2 || true)
      [ "$(grep -c "$HOLDFAST_SCHEDULED_AT" "$STARTS")" -gt "\${failures:-0}" ]
      mkdir -p out; echo "{\\"at\\":\\"$HOLDFAST_SCHEDULED_AT\\"}" >> out/times.jsonl`;
    const job = await freshJob({ 'catch-up': CATCH_UP.text, run }, [KINDS[kind].cron]);
    const steps = planSteps(kind, 30, SEED);
    const hours = Array.from({ length: 32 * 24 }, (_, hour) => Date.parse('2026-03-01') + hour * 3_600_000);
    const FAILURES = hours.flatMap((time) => (failuresOf(time, SEED) ? `${iso(time)}=${failuresOf(time, SEED)}` : []));
    const start = { env: { FAILURES: FAILURES.join(' ') } };

    const firstAttempts = new Map();
    const named: number[] = [];
    for (const { now, createdAt, isRerun } of steps) {
      if (isRerun) await job.rerun(now, firstAttempts.get(createdAt), start);
      else firstAttempts.set(createdAt, await job.fire(now, start));
      for (const { title, body } of job.openIssues)
        named.push(...(`${title} ${body}`.match(/2026-\S+?:00Z/g) ?? []).map(Date.parse));
    }

    const done = job.rows().map(({ at }) => Date.parse(at));
    const count = countTimes(kind, steps, done, named);
    if (process.env.SOAK_RUNS) process.stdout.write(`${steps.length} steps ${rowOf(kind, count)}\n`);
    expect(count).toEqual({ ...simulate(kind, 30, SEED, true), twice: 0, skipped: 0 });
    expect(job.starts.length).toBeGreaterThan(done.length);
  },
  TIMEOUT_MS,
);
