// All of the source is bundled into dist/holdfast.js, and the files beside this one only call into it.
// A module there is set up when it is first imported, so each front door pays only for what it uses.
export * from '../library/index.js';
export const loadAction = () => import('../action/steps.js');
export const loadCli = () => import('../cli/main.js');
