// Does the platform have this row?
import { isPublished, NO } from './platform.mjs';

if (!(await isPublished())) process.exitCode = NO;
