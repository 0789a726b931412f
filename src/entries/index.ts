import { loadAction } from './holdfast.js';

await (await loadAction()).runMainStep();
