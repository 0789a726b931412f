import { spawn } from 'node:child_process';

/** Touches `file` every second while `pid` is alive. A detached shell does so, since Node may be killed first. */
export function touchWhileAlive(pid: number, file: string): void {
  const isAlive = `kill -0 "$1" && ! grep -qs ') Z ' "/proc/$1/stat"`;
  const script = `while [ -e "$2" ] && ${isAlive}; do touch -c "$2"; sleep 1; done`;
  spawn('sh', ['-c', script, 'sh', String(pid), file], { cwd: '/', detached: true, stdio: 'ignore' })
    .on('error', () => {})
    .unref();
}
