/** Its failure is met by whoever awaits it later, and is of no interest if nobody does. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}
