import type { Finding } from '../../messages/finding.js';
import { formatDuration } from '../../records/duration.js';
import type { Scene } from '../scene.js';

export type Judgement = Omit<Finding, 'check' | 'evidence'> & { evidence?: string[] };

export interface Checker<Settings> {
  /** Throws if it cannot read its input. */
  judge(settings: Settings, scene: Scene): Promise<Judgement>;
  /** A copy of the scene, broken in the way that the check exists to notice, and how. */
  sabotage(settings: Settings, scene: Scene): Promise<{ scene: Scene; how: string }>;
}

export function ago(time: number, now: number): string {
  return `${formatDuration(Math.max(0, now - time))} ago`;
}
