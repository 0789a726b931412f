import { rmSync } from 'node:fs';
import type { Failure } from './round.js';
import type { Step } from './steps.js';

type Replay = (steps: Step[]) => Promise<Failure | undefined>;

/** Deletes ever shorter stretches of steps, for as long as the same rule is broken and there are replays left. */
export async function shrink(failure: Failure, replay: Replay, mostReplays: number): Promise<Failure> {
  let shortest = failure;
  const tried = new Set<string>();
  const stillFails = async (steps: Step[]) => {
    const numbers = steps.map(({ number }) => number).join();
    if (tried.size >= mostReplays || tried.has(numbers)) return false;
    tried.add(numbers);
    const next = await replay(steps);
    if (!next) return false;
    const isSame = next.violation.rule === failure.violation.rule;
    rmSync((isSame ? shortest : next).evidence, { recursive: true });
    if (isSame) shortest = next;
    return isSame;
  };

  for (let size = Math.ceil(failure.steps.length / 2); size > 0; ) {
    const before = shortest.steps.length;
    for (let start = 0; start < shortest.steps.length; ) {
      if (!(await stillFails(shortest.steps.toSpliced(start, size)))) start += size;
    }
    // One deletion can free an earlier step, so single steps are tried until none goes.
    size = size > 1 ? Math.ceil(size / 2) : Number(shortest.steps.length < before);
  }
  return shortest;
}
