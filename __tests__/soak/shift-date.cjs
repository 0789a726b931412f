// Preloaded into every Node process of a run, so that claims lapse and days end without the wait.
const childProcess = require('node:child_process');
const { syncBuiltinESMExports } = require('node:module');

const ahead = Number(process.env.SOAK_CLOCK_AHEAD_MS);
const realNow = Date.now;
const now = () => realNow() + ahead;

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], target),
  get: (RealDate, name) => (name === 'now' ? now : RealDate[name]),
});

// Git has a clock of its own. Left behind, it would make every rescue look newer than the branch.
const { spawn } = childProcess;
childProcess.spawn = (command, args, options) => {
  if (command !== 'git') return spawn(command, args, options);
  const date = `${Math.floor(now() / 1000)} +0000`;
  const env = { ...(options?.env ?? process.env) };
  env.GIT_AUTHOR_DATE ??= date;
  env.GIT_COMMITTER_DATE ??= date;
  return spawn(command, args, { ...options, env });
};
syncBuiltinESMExports();
