// A made-up secret comes in by every way that there is, and every kind of command prints it in every form.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { everythingTold } from '../../alerts/listeners.js';
import { rows } from '../../destinations/delivery/rows.js';
import { everythingPublished } from '../../destinations/delivery/scenarios.js';
import { config } from '../../health/seeds.js';
import { freshWorld } from '../../rig/fresh.js';

const WAYS_IN = [
  'secret-env',
  'secret URL',
  'step variable',
  'add-mask',
  'token',
  'write-token',
  'webhook',
  'heartbeat',
];

/** Small letters alone have no shape to be guessed by, so only knowing a secret can mask it. */
const madeUp = (seed: number) =>
  fc.sample(fc.string({ unit: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'), minLength: 28, maxLength: 28 }), {
    seed,
    numRuns: WAYS_IN.length,
  });

function formsOf(secret: string): string[] {
  const encoded = (prefix: string, encoding: BufferEncoding) => Buffer.from(prefix + secret).toString(encoding);
  return [
    secret,
    secret.slice(0, 17),
    secret.slice(-13),
    encoded('', 'base64'),
    encoded('u:', 'base64url'),
    encoded('', 'hex'),
  ];
}

const piecesOf = (text: string) => Array.from({ length: text.length - 11 }, (_, at) => text.slice(at, at + 12));

const LIBRARY = `import { readFileSync } from 'node:fs';
import { once } from '${resolve('dist/library.js')}';
const text = readFileSync(process.argv[2], 'utf8');
await once('returned', () => text);
await once('thrown', () => { throw new Error(text.split('\\n')[0]); });`;

test.each([1, 2])(
  'no form of a secret is stored or sent, with seed %i',
  async (seed) => {
    const world = await freshWorld();
    const [fromEnv, inUrl, fromStep, masked, , , inWebhook, inHeartbeat] = madeUp(seed);
    const secrets = [fromEnv, inUrl, fromStep, masked, world.token, world.appToken, inWebhook, inHeartbeat];
    const [hook, monitor] = [await world.serve(), await world.serve()];
    const folder = mkdtempSync(join(world.dir, 'outside-'));
    // A reason is the last line that a command prints, so each secret is the last line of some command.
    writeFileSync(join(folder, 'all'), secrets.map((secret) => `${formsOf(secret).join(' ')}\n`).join(''));
    writeFileSync(join(folder, 'masked'), masked);
    writeFileSync(join(folder, 'library.mjs'), LIBRARY);
    const [all, one] = [`cat ${folder}/all`, `sed -n "\${HOLDFAST_KEY}p" ${folder}/all`];
    const queue = (commands: object) => ({ file: 'rows.jsonl', 'stop-after': 99, ...commands });
    world.remote.commit({
      'rows.jsonl': rows(...secrets.map((_, index) => String(index + 1))),
      ...config({
        alerts: { 'log-lines': 50 },
        queues: {
          gated: queue({ gate: `${one} >&2; exit 65`, send: 'true' }),
          refused: queue({ send: `${one}; exit 65` }),
          doubted: queue({ send: all, verify: `${one} >&2; exit 1`, 'per-run': 2 }),
        },
        checks: {
          own: { type: 'command', run: `${all}; exit 1` },
          count: { type: 'platform', queue: 'once', run: `${all} >&2; exit 3` },
        },
      }),
    });
    const run = `
    echo "::add-mask::$(cat ${folder}/masked)"
    for queue in gated refused doubted; do holdfast queue drain $queue; done
    holdfast once printed -- '${all}'
    holdfast once doubted -- '${all} >&2; exit 1' || true
    node ${folder}/library.mjs ${folder}/all
    holdfast each rows.jsonl --out collected.jsonl -- '${one}'
    holdfast each rows.jsonl --out missed.jsonl -- '${one} >&2; exit 1' || true
    while read -r line; do holdfast report "seen=$line"; done < ${folder}/all
    holdfast stage ${fromEnv.slice(0, 20)}
    holdfast message "$(${all})"
    git add collected.jsonl; git commit -qm "$(${all})"
    holdfast check
    holdfast status --html ${folder}/site
    echo row >> notes.txt; ${all}; ${all} >&2`;
    const inputs = {
      'secret-env': `VALUE=${fromEnv}\nHOOK=https://chat.example/api/webhooks/1/${inUrl}`,
      'write-token': world.appToken,
      'alert-webhook': `${hook.url}/hook/${inWebhook}`,
      'heartbeat-url': `${monitor.url}/${inHeartbeat}`,
    };
    const options = { env: { API_KEY: fromStep } };

    const steps = [
      await (await world.job()).step({ ...inputs, run }, options),
      await (await world.job()).step(
        { ...inputs, run: `echo "::add-mask::$(cat ${folder}/masked)"; ${all}; ${all} >&2; exit 1` },
        options,
      ),
      await (await world.job()).step(
        { ...inputs, job: 'other', run: `echo "::add-mask::$(cat ${folder}/masked)"`, validate: `${all}; exit 1` },
        options,
      ),
    ];

    const places = {
      'an object or an artifact': everythingPublished(world),
      'an issue or a message': everythingTold(world, [...hook.received, ...monitor.received]),
      'a summary': steps.map(({ summary }) => summary).join(),
      'the page': readFileSync(join(folder, 'site', 'index.html'), 'utf8'),
    };
    const leaks = Object.entries(places).flatMap(([place, text]) =>
      secrets.flatMap((secret, index) =>
        formsOf(secret)
          .flatMap(piecesOf)
          .some((piece) => text.includes(piece))
          ? `${WAYS_IN[index]} in ${place}`
          : [],
      ),
    );
    expect(leaks).toEqual([]);
    // Each command did run, and its words did arrive.
    expect(Object.keys(places).filter((place) => !/\*\*\*|\\\*\\\*\\\*/.test(places[place]))).toEqual([]);
    expect(
      world.remote.rows('.holdfast/effects').filter(({ reason, output }) => `${reason}${output}`.includes('***'))
        .length,
    ).toBeGreaterThanOrEqual(22);
    expect(world.remote.read('collected.jsonl')?.match(/\*\*\*.*\n/g)).toHaveLength(secrets.length);
  },
  300_000,
);
