import type { CheckSettings } from '../config/check-schema.js';
import type { Finding } from '../messages/finding.js';
import { messageOf, Problem } from '../messages/problem.js';
import { COVERAGE_FOLDER } from '../state/coverage.js';
import { eventScopes, ONCE } from '../state/events.js';
import { checkerFor, DEFAULT_CHECK, listChecks, NEEDS } from './catalogue.js';
import type { Judgement } from './checks/check.js';
import type { Scene } from './scene.js';

/** After a job only files are looked at; an old commit cannot be held against what GitHub or a platform says today. */
export type Reach = 'files' | 'past' | 'everything';

/** Runs every check within reach. None can stop another. */
export async function examine(scene: Scene, reach: Reach): Promise<Finding[]> {
  const isInReach = ({ type }: CheckSettings): boolean => {
    const need = NEEDS[type];
    if (reach === 'files') return !need || (need === 'history' && !scene.setting.repo.isShallow);
    return reach === 'everything' || need !== 'present';
  };
  const { isConfigBroken } = scene.setting;
  const findings: Finding[] = [];
  for (const [name, settings] of isConfigBroken ? [] : await listChecks(scene)) {
    if (isInReach(settings)) findings.push(withWayOut(await runCheck(name, settings, scene)));
  }
  // Listed, so that their alerts end.
  for (const check of scene.config['skip-checks'].filter((name) => DEFAULT_CHECK.test(name)))
    findings.push({ check, level: 'ok', summary: 'Turned off in `skip-checks`.', evidence: [] });

  const store = await scene.store();
  const held = () => import('./checks/held.js');
  for (const scope of eventScopes(store).filter((name) => !isConfigBroken || name === ONCE))
    findings.push(await conclude(`held:${scope}`, async () => (await held()).heldEffects(scope, scene)));
  for (const queue of eventScopes(store).filter((name) => Object.hasOwn(scene.config.queues, name)))
    findings.push(
      await conclude(`rejected:${queue}`, async () =>
        (await import('./checks/rejected.js')).rejectedRows(queue, scene),
      ),
    );
  for (const name of store.foldersIn(COVERAGE_FOLDER))
    findings.push(await conclude(`each:${name}`, async () => (await held()).uncollected(name, scene)));
  return findings;
}

/** Nobody asked for a default check, and it would go on for ever about a job that was stopped on purpose. */
function withWayOut(finding: Finding): Finding {
  const { check, level, job, remedy } = finding;
  if (level !== 'alert' || !job || !DEFAULT_CHECK.test(check)) return finding;
  const wayOut = `If ${job} is retired, add \`${check}\` to \`skip-checks\`.`;
  return { ...finding, remedy: `${remedy} ${wayOut}` };
}

export async function runCheck(name: string, settings: CheckSettings, scene: Scene): Promise<Finding> {
  const finding = await conclude(name, async () => (await checkerFor(settings)).judge(settings, scene));
  // What stops one schedule, or stops GitHub from being asked, usually stops them all.
  return settings.type === 'schedule' ? { ...finding, incident: 'schedules' } : finding;
}

/** A check that cannot look is an error, never ok. */
export async function conclude(check: string, judge: () => Promise<Judgement>): Promise<Finding> {
  try {
    const { evidence = [], remedy, ...judgement } = await judge();
    return { check, ...judgement, evidence, remedy: judgement.level === 'ok' ? undefined : remedy };
  } catch (error) {
    return errorFinding(check, error);
  }
}

export function errorFinding(check: string, error: unknown): Finding {
  const { what, remedy } =
    error instanceof Problem
      ? error
      : { what: `It could not look: ${messageOf(error)}.`, remedy: 'If GitHub refused, grant `actions: read`.' };
  const [summary = '', ...evidence] = what.split('\n');
  return { check, level: 'error', summary, evidence, remedy: remedy || 'Correct it.' };
}
