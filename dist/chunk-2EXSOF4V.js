import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/messages/problem.ts
var Problem = class extends Error {
  constructor(what, remedy) {
    super(`${what} ${remedy}`.trim());
    this.what = what;
    this.remedy = remedy;
  }
  what;
  remedy;
};
var Misuse = class extends Problem {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function troubleOf(error) {
  if (error instanceof Problem) return { what: error.what, remedy: error.remedy };
  return { what: `Unexpected error: ${messageOf(error)}.`, remedy: "If it happens again, report it with this log." };
}

export {
  Problem,
  Misuse,
  messageOf,
  troubleOf
};
