import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/process/shell.ts
function inBash(script) {
  return ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script];
}
function commandFromWords(words) {
  return words.length === 1 ? inBash(words[0]) : [...inBash('"$@"'), "holdfast", ...words];
}

export {
  inBash,
  commandFromWords
};
