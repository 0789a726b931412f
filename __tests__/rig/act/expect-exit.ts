import type { ActResult } from './act.js';

/** Returns the log. Unlike Jest's matchers, it prints the whole log when the code is another. */
export function expectExit(expected: number, { code, log }: ActResult): string {
  if (code !== expected) throw new Error(`Expected act to exit with ${expected}, but it exited with ${code}:\n${log}`);
  return log;
}
