// All the source is bundled into dist/holdfast.js. The other entry points only call into that file.
// A bundled module is initialised on its first import, so each entry point pays only for what it uses.
export * from '../library/index.js';
export const loadAction = () => import('../action/steps.js');
export const loadCli = () => import('../cli/main.js');
