import { readEnvironment } from '../config/environment.js';

const environment = readEnvironment();
const { folder, ended } = environment.mainStep;
// After a main step that has finished its run, nothing more is loaded.
if (folder && ended !== 'finished') {
  const { loadAction } = await import('./holdfast.js');
  await (await loadAction()).runPostStep(environment, folder);
}
