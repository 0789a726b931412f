import { readMainStep } from '../system/environment.js';

const { folder, ended } = readMainStep();
// If the main step finished the run, the post step has no work, and the bundle is not even loaded.
if (folder && ended !== 'finished') {
  const { loadAction } = await import('./holdfast.js');
  await (await loadAction()).runPostStep(folder);
}
