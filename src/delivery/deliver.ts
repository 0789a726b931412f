import type { Target } from '../target/target.js';
import type { Delivery, Destination } from './delivery.js';
import { withoutRefusedFiles } from './refused-files.js';

/** Tries each destination that has not been tried, until one takes the changes. */
export async function deliver(
  target: Target,
  start: Delivery,
  destinations: Destination[],
  save: (delivery: Delivery) => void = () => {},
): Promise<Delivery> {
  const destination = destinations[start.tried];
  if (start.outcome || !destination) return start;
  const delivery = await destination(target, start, save);
  // Without the files that the remote objects to, the first destination is worth another try.
  const lighter = delivery.outcome ? undefined : withoutRefusedFiles(target, delivery);
  const next = lighter ? { ...lighter, tried: 0, failures: [] } : { ...delivery, tried: start.tried + 1 };
  return deliver(target, next, destinations, save);
}
