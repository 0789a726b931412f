import type { Finding } from './finding.js';

/** What a finding is about, whoever made it. Findings with the same subject share an incident. */
export interface Subject {
  /** A job, a queue or a check, such as `job:scrape`, `held:posts` or `rescues`. */
  topic: string;
  branch?: string;
  /** Present if the subject is in another repository than the workflow's, which has the issues. */
  repository?: string;
  /** Other branches under which an incident about this subject may have been opened. */
  formerBranches?: string[];
}

/** One look at a repository: what it found, and what it covered. It can end only the incidents that it covered. */
export interface Look {
  findings: (Finding & { about: Subject })[];
  /** In an entry with `allBut`, `topic` is a prefix, and `allBut` lists the prefixes that are left out. */
  covers: (Subject & { allBut?: string[] })[];
  /** The words that make `holdfast recover` act on the branch that was looked at. */
  flag?: string;
  /** The results that have a receipt on that branch, if another process is to alert on this look. */
  settled?: string[];
}

/** The key under which a new incident is stored, and which a webhook is given. */
export function keyOf({ topic, branch, repository }: Subject): string {
  return branch ? `${topic} on ${branch}${repository ? ` of ${repository}` : ''}` : topic;
}

export function repositoryIn(key: string): string | undefined {
  return / on \S+ of (\S+)$/.exec(key)?.[1];
}

/** The repository is not compared, because it may have been renamed. `isInSight` keeps repositories apart. */
export function isAbout(key: string, { topic, branch, formerBranches = [], allBut }: Look['covers'][number]): boolean {
  if (!key.startsWith(topic) || allBut?.some((other) => key.startsWith(other))) return false;
  const place = `${key.slice(topic.length)} `;
  const isOn = (name: string) => (allBut ? place.includes(` on ${name} `) : place.startsWith(` on ${name} `));
  return (branch ? isOn(branch) : key === topic) || formerBranches.some(isOn);
}

/** Where several looks have made the same check of the same subject, only the last one's finding is kept. */
export function latestOf(looks: Look[]): Look[] {
  const idOf = ({ check, about }: Look['findings'][number]) => `${check} ${keyOf(about)}`;
  const last = new Map(looks.flatMap((look) => look.findings.map((finding) => [idOf(finding), look])));
  return looks.map((look) => ({ ...look, findings: look.findings.filter((one) => last.get(idOf(one)) === look) }));
}
