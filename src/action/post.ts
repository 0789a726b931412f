// After a main step that has finished its run, nothing more is loaded.
const { STATE_run: folder, STATE_process: main = '', STATE_ended: ended } = process.env;
if (folder && ended !== 'finished') await (await import('./steps.js')).runPostStep(folder, main, ended !== undefined);

export {};
