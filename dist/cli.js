#!/usr/bin/env node

// src/entries/cli.ts
import { loadCli } from "./holdfast.js";
await (await loadCli()).main();
