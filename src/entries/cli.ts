#!/usr/bin/env node
import { loadCli } from './holdfast.js';

await (await loadCli()).main();
