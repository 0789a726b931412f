import type { Dice } from './dice.js';
import type { Project } from './project.js';
import type { Requirement } from './signatures.js';

const REQUIREMENTS: Requirement[] = ['on main', 'classically on main', 'on every branch'];

/** What the owner changes as a round goes on, by the number of runs that have begun. */
export function planSettings(dice: Dice, runCount: number): (project: Project) => void {
  const share = (least: number, most: number) => Math.floor((runCount * (least + dice.below(most - least))) / 100);
  const stateBranchAt = share(35, 65);
  const requirements = new Map<number, Requirement>();
  for (let at = share(10, 70); at < runCount; at += 10 + dice.below(40))
    requirements.set(at, requirements.size % 2 === 0 ? dice.pick(REQUIREMENTS) : 'none');

  return (project) => {
    const requirement = requirements.get(project.runs.length);
    if (requirement) project.requireSignatures(requirement);
    if (project.runs.length === stateBranchAt) project.turnOnStateBranch();
  };
}
