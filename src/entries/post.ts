import { readMainStep } from '../system/environment.js';

const { folder, ended } = readMainStep();
// After a main step that has finished its run, nothing more is loaded.
if (folder && ended !== 'finished') {
  const { loadAction } = await import('./holdfast.js');
  await (await loadAction()).runPostStep(folder);
}
