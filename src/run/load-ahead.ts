import type { Run } from './step.js';

/** The checks and the alerts are half of a run's code, and nothing before its push needs them. */
export const loadReport = () => import('./report.js');

/** For a time when the run would only wait. Whatever fails here is met again when the report is made. */
export async function loadReportAhead({ target }: Run): Promise<void> {
  await loadReport()
    .then(async () => (await import('../health/configuration.js')).readConfiguration(target.repo))
    .catch(() => {});
}

/** A job may clear the folder that this code is in, as with `uses: ./`, and must still be able to alert. */
export async function loadBeforeJob(run: Run): Promise<void> {
  const withVendorFiles = [
    import('../github/client.js'),
    import('../system/time/cron.js'),
    import('../system/time/time.js'),
    import('file-type/core'),
  ];
  await Promise.allSettled([loadReportAhead(run), ...withVendorFiles]);
}
