import { parse, stringify } from 'yaml';
import type { EffectEvent } from '../../src/records/events.js';
import { freshWorld } from '../rig/fresh.js';
import { type Platform, startPlatform, type Treatment } from '../rig/platform.js';
import { HOUR } from '../rig/time.js';
import type { Clone, Files, World } from '../rig/world.js';

export const CONFIG = '.github/holdfast.yml';

const hoursEast = 12 - new Date().getUTCHours();

/** A zone in which it is just past noon, so that no test straddles midnight. */
const MIDDAY_ZONE = `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`;

export const hoursFromNow = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();

export const numbered = (count: number, prefix = 'r') => Array.from({ length: count }, (_, n) => `${prefix}${n + 1}`);

/** A string stands for a row with only that id. */
export function jsonl(rows: (string | object)[]): string {
  return rows.map((row) => `${JSON.stringify(typeof row === 'string' ? { id: row } : row)}\n`).join('');
}

export async function freshPlatform(files?: Files) {
  const world = await freshWorld(files);
  return { world, platform: await startPlatform(world) };
}

interface QueueScene {
  /** Settings of every queue. */
  queue?: object;
  verified?: boolean;
  /** More queues, by name, with their rows. */
  others?: Record<string, string[]>;
  settings?: object;
  files?: Files;
}

/** A repository whose queue `posts` holds `rows` and sends them to the platform. */
export async function freshQueue(rows: (string | object)[], scene: QueueScene = {}) {
  const { world, platform } = await freshPlatform();
  const all = Object.entries({ posts: rows, ...scene.others });
  const commands = { send: platform.send, verify: scene.verified ? platform.verify : undefined };
  const queues = Object.fromEntries(
    all.map(([name]) => [name, { file: `${name}.jsonl`, ...commands, ...scene.queue }]),
  );
  world.remote.commit({
    [CONFIG]: stringify({ timezone: MIDDAY_ZONE, queues, ...scene.settings }),
    ...Object.fromEntries(all.map(([name, content]) => [`${name}.jsonl`, jsonl(content)])),
    ...scene.files,
  });
  return { world, platform, job: await world.job() };
}

/** The hours from `from` to `to` hours after now, in the zone of `freshQueue`. */
export const hoursAround = (from: number, to: number) => `${12 + from}:00-${12 + to}:00`;

/** Changes settings of a queue on the branch. */
export function reconfigure({ remote }: World, settings: object, name = 'posts'): void {
  const config = parse(remote.read(CONFIG) ?? '');
  config.queues[name] = { ...config.queues[name], ...settings };
  remote.commit({ [CONFIG]: stringify(config) });
}

export const drain = (clone: Clone, ...flags: string[]) => clone.cli(['queue', 'drain', 'posts', ...flags]);

export const queue = (clone: Clone, verb: string, ...words: string[]) => clone.cli(['queue', verb, 'posts', ...words]);

export const once = (clone: Clone, platform: Platform, ...flags: string[]) =>
  clone.cli(['once', 'digest', ...flags, '--', platform.send]);

/** Each row's status, by id. */
export async function statuses(clone: Clone): Promise<Record<string, string>> {
  const { rows } = JSON.parse((await queue(clone, 'status', '--json')).stdout);
  return Object.fromEntries(rows.map(({ id, status }: Record<string, string>) => [id, status]));
}

export function events(world: World, scope = 'posts', ref?: string): EffectEvent[] {
  return world.remote.rows<EffectEvent>(`.holdfast/effects/${scope}`, ref);
}

/** As `claimed a`, `sent a`. */
export function story(world: World, scope?: string, ref?: string): string[] {
  return events(world, scope, ref).map(({ event, key }) => `${event} ${key}`);
}

/** Makes everything that is recorded that much older. */
export function passHours({ remote }: World, hours: number): void {
  const older = (_match: string, name: string, time: string) =>
    `"${name}":"${new Date(Date.parse(time) - hours * HOUR).toISOString()}"`;
  const paths = remote.files().filter((path) => path.startsWith('.holdfast/effects/'));
  const aged = paths.map((path) => [
    path,
    remote.read(path)?.replace(/"(timestamp|deadline|at|until)":"(.+?)"/g, older),
  ]);
  remote.commit(Object.fromEntries(aged), { message: 'Time passes' });
}

/** Keeps the next send waiting at the platform while `meanwhile` runs. */
export function duringNextSend<T>(platform: Platform, meanwhile: () => Promise<T>, then: Treatment = 'accept') {
  return new Promise<T>((resolve, reject) => {
    platform.treat = async () => {
      platform.treat = () => 'accept';
      await meanwhile().then(resolve, reject);
      return then;
    };
  });
}

/** Keeps the next push waiting while `meanwhile` runs, so that it loses the race. */
export function duringNextPush<T>({ git }: World, meanwhile: () => Promise<T>) {
  return new Promise<T>((resolve, reject) => {
    git.onPush = async () => {
      git.onPush = undefined;
      await meanwhile().then(resolve, reject);
      return undefined;
    };
  });
}

export const GROUP = { 'dedupe-group': 'people' };

export const drainSurvey = (clone: Clone) => clone.cli(['queue', 'drain', 'survey']);

export const draft = (frontMatter: string, body = 'Text') => `---\n${frontMatter}\n---\n\n${body}\n`;

export const freshDrafts = (files: Files, settings: object = {}) =>
  freshQueue([], { queue: { file: 'drafts/*.md', ...settings }, files });

export const STRICT = { order: 'strict' };

export const STALLED = 'queue-stalled:posts';

export const ACCOUNT = { queue: { budget: 'account' }, settings: { budgets: { account: { 'per-day': 50 } } } };

export const READY = { ready: { approved: true } };

export const TIMED = { 'not-before': 'at' };

export async function freshOnce() {
  const { world, platform } = await freshPlatform();
  return { world, platform, job: await world.job() };
}
