// Preloaded into every Node process of a run, so that claims lapse and days end without the wait.
const ahead = Number(process.env.SOAK_CLOCK_AHEAD_MS);
const realNow = Date.now;
const now = () => realNow() + ahead;

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], target),
  get: (RealDate, name) => (name === 'now' ? now : RealDate[name]),
});
