import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

const INTERVAL_MS = 50;

/** Samples the processes that work in `folder`. The result stops that, and gives their peak sum in MB; 0 off Linux. */
export function watchMemory(folder: string): () => number {
  let peakKb = 0;
  const timer = setInterval(() => {
    const pids = existsSync('/proc/self') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
    const totalKb = pids.reduce((sum, pid) => sum + residentKb(pid, folder), 0);
    peakKb = Math.max(peakKb, totalKb);
  }, INTERVAL_MS).unref();
  return () => {
    clearInterval(timer);
    return (peakKb * 1024) / 1e6;
  };
}

function residentKb(pid: string, folder: string): number {
  try {
    if (readlinkSync(`/proc/${pid}/cwd`) !== folder) return 0;
    // Unlike the resident size, the proportional one does not count a process twice between its fork and its exec.
    return Number(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(/^Pss:\s*(\d+)/m)?.[1] ?? 0);
  } catch {
    // It has ended, or belongs to another user.
    return 0;
  }
}
