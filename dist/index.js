// src/entries/index.ts
import { loadAction } from "./holdfast.js";
await (await loadAction()).runMainStep();
