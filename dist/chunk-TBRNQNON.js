import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  didYouMean
} from "./chunk-7LZXO2LY.js";
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/effects/queue/queue.ts
function findQueue({ queues, budgets, timezone }, name) {
  const settings = Object.hasOwn(queues, name) ? queues[name] : void 0;
  if (!settings) {
    throw new Misuse(
      `.github/holdfast.yml has no queue named ${name}.`,
      didYouMean(name, Object.keys(queues)) || "Add it under `queues`."
    );
  }
  const { budget } = settings;
  const sharing = Object.keys(queues).filter((other) => queues[other]?.budget === budget);
  return {
    ...settings,
    name,
    layout: { id: settings.id, notBefore: settings["not-before"], freshFrom: settings.fresh?.field, timezone },
    shared: budget ? { name: budget, perDay: Number(budgets[budget]?.["per-day"]), queues: sharing } : void 0
  };
}

export {
  findQueue
};
