import { appendFileSync, existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  // On Linux, maxRSS starts from the size of the parent that forked this process.
  const peakKb = existsSync(STATUS) ? Number(readFileSync(STATUS, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1]) : maxRSS;
  const usage = { peakMb: (peakKb * 1024) / 1e6, cpuMs: (userCPUTime + systemCPUTime) / 1000 };
  appendFileSync(process.env.BENCH_USAGE_FILE ?? '', `${JSON.stringify(usage)}\n`);
});
