import type { WorkflowJob } from '../config/workflow.js';

/** The values that each key of a job's matrix takes, as far as they are written out. */
export function matrixValues({ strategy: { matrix } }: WorkflowJob): Map<string, unknown[]> {
  const { include, exclude: _, ...axes } = typeof matrix === 'object' ? { ...matrix } : ({} as Record<string, unknown>);
  const values = new Map(Object.entries(axes).map(([key, list]) => [key, [list].flat()]));
  for (const leg of Array.isArray(include) ? include : [])
    for (const [key, value] of Object.entries({ ...leg })) values.set(key, [...(values.get(key) ?? []), value]);
  return values;
}
