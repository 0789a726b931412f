import { setTimeout as sleep } from 'node:timers/promises';
import { type Files, startWorld, type World } from '../rig/world.js';

const LATENCY_MS = 100;

const WORKFLOW = `name: watch
on:
  schedule: [{ cron: '*/20 * * * *' }]
  workflow_dispatch:
permissions: { contents: write, issues: write, actions: read }
jobs:
  watch:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: acme/holdfast@v1
`;

/** A repository with a scheduled workflow, which lasts as long as `use` does. */
export async function withRepository<T>(files: Files, use: (world: World) => Promise<T>): Promise<T> {
  const world = await startWorld({ '.github/workflows/watch.yml': WORKFLOW, ...files });
  try {
    return await use(world);
  } finally {
    await world.close();
  }
}

export function addLatency(world: World): void {
  world.git.latencyMs = LATENCY_MS;
  world.api.onCall = () => sleep(LATENCY_MS, undefined);
}

/** A hundred to a folder. */
export function smallFiles(count: number): Files {
  const file = (index: number) => [`data/${Math.floor(index / 100)}/${index}.json`, `{"id":${index}}\n`];
  return Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));
}
