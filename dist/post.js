// src/system/environment.ts
function readMainStep() {
  const { env } = process;
  return { folder: env.STATE_run, process: env.STATE_process ?? "", ended: env.STATE_ended };
}

// src/entries/post.ts
var { folder, ended } = readMainStep();
if (folder && ended !== "finished") {
  const { loadAction } = await import("./holdfast.js");
  await (await loadAction()).runPostStep(folder);
}
