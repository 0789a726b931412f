import { stringify } from 'yaml';

const RUN_WORKFLOW = 'OWNER/holdfast/.github/workflows/run.yml@v1';

/** `${{ source }}`, which a template literal cannot spell plainly. */
export const expression = (source: string) => `\${{ ${source} }}`;

/** A workflow whose job `scrape` calls run.yml. `job` adds to or replaces that job's keys. */
export function caller(inputs: Record<string, unknown>, job: object = {}, otherJobs: object = {}): string {
  const workflow = {
    on: {
      schedule: [{ cron: '*/20 * * * *' }],
      workflow_dispatch: { inputs: { 'dry-run': { type: 'boolean' }, note: { type: 'string' } } },
    },
    permissions: { contents: 'write', issues: 'write', actions: 'read' },
    jobs: { scrape: { uses: RUN_WORKFLOW, with: inputs, ...job }, ...otherJobs },
  };
  return stringify(workflow, { lineWidth: 0 });
}
