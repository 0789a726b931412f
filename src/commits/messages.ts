/** The subjects of a job's commits where it has given none. Only these get a body that says what changed. */
export function defaultMessages(job: string): { update: string; failure: string } {
  return { update: `Update from ${job}`, failure: `Record a failure of ${job}` };
}
