// src/entries/library.ts
import { drain, each, guard, once, Rejected, TryLater } from "./holdfast.js";
export {
  Rejected,
  TryLater,
  drain,
  each,
  guard,
  once
};
