import type { Run } from './request.js';

/** The checks and the alerts are half of a run's code, and nothing before the push needs them. */
export const loadReport = () => import('./report/report.js');

/** Called while the run would only be waiting. Any error here comes again when the report is made. */
export async function loadReportAhead({ target }: Run): Promise<void> {
  await loadReport()
    .then(async () => (await import('../health/configuration.js')).readConfiguration(target.repo))
    .catch(() => {});
}

/** A job may clear the folder that this code is in, as with `uses: ./`, and its run must still be able to alert. */
export async function loadBeforeJob(run: Run): Promise<void> {
  const withVendorFiles = [
    import('../github/client.js'),
    import('../system/time/cron.js'),
    import('../system/time/time.js'),
    import('file-type/core'),
    import('picomatch'),
  ];
  await Promise.allSettled([loadReportAhead(run), ...withVendorFiles]);
}
