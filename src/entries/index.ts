import { readEnvironment } from '../config/environment.js';
import { loadAction } from './holdfast.js';

await (await loadAction()).runMainStep(readEnvironment());
