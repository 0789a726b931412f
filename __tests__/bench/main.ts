import { cpus, loadavg } from 'node:os';
import { allTargetsMet } from './figures.js';
import { type Options, readOptions } from './options.js';
import { scale, steps } from './steps.js';

const SECTIONS: Record<string, (options: Options) => Promise<void>> = { steps, scale };

const options = readOptions(Object.keys(SECTIONS));
console.log(`Node ${process.version}, ${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}`);
for (const name of options.sections) {
  console.log(`\n${name}`);
  await SECTIONS[name]?.(options);
}
process.exitCode = allTargetsMet() ? 0 : 1;
