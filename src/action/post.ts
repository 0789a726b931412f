import { existsSync } from 'node:fs';

// A main step that finishes its run removes this folder, and then nothing more is loaded.
const folder = process.env.STATE_run;
if (folder && existsSync(folder)) await (await import('./steps.js')).runPostStep(folder);
