import { expect, test } from '@jest/globals';
import { freshTerminal } from '../cli/terminal.js';
import { config } from '../health/seeds.js';
import { freshWorld } from '../rig/fresh.js';
import { everythingTold, webhookIn } from './listeners.js';
import { quoting } from './scenarios.js';

test.each([
  [
    'a 404',
    'holdfast fetch "$SOURCE/a/b?key=hunter22"',
    /127\.0\.0\.1:\d+ answered 404\..*What to do.*Check the address/s,
  ],
  ['a wrong field name', 'holdfast each rows.jsonl --id slug --out out.jsonl -- cat', /No row.*slug/],
  ['a queue that is not configured', 'holdfast queue drain psots', /psots/],
  ['a wrong flag', 'holdfast fetch --output x', /unknown option '--output'/],
  [
    'a send that the platform refused',
    `holdfast once digest -- sh -c 'echo Too long >&2; exit 65'`,
    /digest is rejected.*Too long.*\nholdfast queue resolve once digest --as pending\n/s,
  ],
])("%s is the evidence of the job's alert, with nothing configured", async (_name, run, cause) => {
  const world = await freshWorld({ 'rows.jsonl': '{"id":"a"}\n' });
  const source = await world.serve(() => ({ status: 404 }));
  const hook = await webhookIn(world);

  await world.run({ ...hook.inputs, env: `SOURCE=${source.url}`, run });

  expect(world.api.issues[0]?.body).toMatch(cause);
  expect(everythingTold(world, hook.received)).not.toMatch(/hunter22|\/a\/b/);
});

test.each([
  ['a validator', { run: 'true', validate: 'echo Too few rows >&2; exit 1' }],
  ['a job that hangs', { run: 'echo Too few rows >&2; sleep 60', timeout: '2s' }],
  [
    'a job that floods its log',
    { run: 'head -c 3000000 /dev/zero | tr "\\0" x >&2; printf "\\n5%%\\rToo few rows" >&2; exit 1' },
  ],
])('%s is quoted too', async (_name, inputs) => {
  const world = await freshWorld(quoting(1));

  await world.run(inputs);

  expect(world.api.issues[0]?.body).toContain('```text\nToo few rows\n```');
});

test('what a job prints cannot leave its code block', async () => {
  const world = await freshWorld(quoting(5));

  await world.run({ run: "printf '```\\n@mona <!-- x\\n' >&2; exit 1" });

  expect(world.api.issues[0]?.body).toContain('````text\n```\n@mona <!-- x\n````');
});

test('no secret reaches people, however the job came by it and however it prints it', async () => {
  const world = await freshWorld(quoting(50));
  const hook = await webhookIn(world);
  const secrets = {
    API_KEY: `Zq7's"/+&k9Xw2LmPv4TtB8`,
    PIN: '4821',
    FEED: 'https://feeds.example/private/J5nd82Kq0sLw',
    MINTED: 'Hh3Vv9Rr1Yy6',
  };
  const run = `
    minted=$(rev <<<6yY1rR9vV3hH); echo "::add-mask::$minted"
    { echo "Begin"; echo "$API_KEY" | fold -w 12; echo "\${API_KEY:0:15}..."; printf '%q\\n' "$API_KEY"
      printf 'user:%s' "$API_KEY" | base64; echo "pin=$PIN"; echo "GET $FEED"; echo "session $minted"
      echo "https://mona:Uu5Ww@example.com/x?sig=Nn4Ee"; echo "> Authorization: Bearer Gg7Oo2Ii"; } >&2
    holdfast queue drain "$PIN"`;
  const job = await world.job();

  await job.step(
    { ...hook.inputs, 'secret-env': `API_KEY=${secrets.API_KEY}\nPIN=${secrets.PIN}`, run },
    { env: { FEED: secrets.FEED } },
  );

  const told = everythingTold(world, hook.received);
  const encoded = Buffer.from(`user:${secrets.API_KEY}`).toString('base64').slice(10, 22);
  expect(told).toMatch(/Begin.*pin=\*\*\*.*https:\/\/example.com\/x/s);
  for (const piece of ['k9Xw', 'Pv4TtB8', 'J5nd82', secrets.MINTED, encoded, 'Uu5Ww', 'Nn4Ee', 'Gg7Oo'])
    expect(told).not.toContain(piece);
  expect(told).not.toMatch(/\b4821\b/);
});

test('nor does one that the job masked and `validate` prints, one in UTF-16, or the password of a URL', async () => {
  const world = await freshWorld(quoting(50));
  const env = {
    DB_PWD: 'Ab12Cd',
    API_KEY_2: 'Ef34Gh',
    GITHUB_APP_PEM: 'Ij56Kl78Mn90Op12Qr',
    DB: 'postgresql://app:St34Uv@db/x',
  };
  const validate = `{ rev <<<xW65zY; printf %s "$DB_PWD" | sed 's/./&\\x00/g'; echo; echo $API_KEY_2 $GITHUB_APP_PEM
    echo "postgresql: bad password $(rev <<<vU43tS)"; } >&2; exit 1`;

  await (await world.job()).step({ run: 'echo "::add-mask::$(rev <<<xW65zY)"', validate }, { env });

  expect(world.api.issues[0]?.body).toContain('```text\n***\n***\n*** ***\npostgresql: bad password ***\n```');
});

test('ordinary evidence is left readable', async () => {
  const world = await freshWorld(quoting(3));
  const lines = [
    "KeyError: 'price'",
    'if (row?.price==null) throw',
    `{"error":"Quota","items":[${'1,'.repeat(200)}1]}`,
  ];

  await world.run({ env: `SORT_KEY=price\nTEXT<<END\n${lines.join('\n')}\nEND`, run: 'echo "$TEXT" >&2; exit 1' });

  expect(world.api.issues[0]?.body).toContain(lines.join('\n').slice(0, 200));
});

test("a slow reader gets all of a job's output, and then Holdfast's own", async () => {
  const { laptop } = await freshTerminal(config({ writer: 'anywhere', alerts: { 'log-lines': 1 } }));

  const { stdout } = await laptop.sh(`holdfast run -- 'seq 25000 >&2; exit 1' 2>&1 | (sleep 6; cat)`);

  expect(stdout).toContain('\n24999\n25000\nerror: The job exited');
  expect(stdout.match(/^\d+$/gm)).toHaveLength(25_000);
});

test('off a runner, a job that is not quoted keeps the order of its two streams', async () => {
  const { laptop } = await freshTerminal();

  const { stdout } = await laptop.sh(`holdfast run -- 'for n in 1 3 5; do echo $n >&2; echo $((n + 1)); done' 2>&1`);

  expect(stdout).toContain('1\n2\n3\n4\n5\n6\n');
});
