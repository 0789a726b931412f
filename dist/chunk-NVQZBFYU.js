import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/messages/finding.ts
function isFiring({ level }) {
  return level === "alert" || level === "error";
}
var ORDER = ["alert", "error", "warn", "ok"];
function worstFirst(findings) {
  return findings.toSorted((one, other) => ORDER.indexOf(one.level) - ORDER.indexOf(other.level));
}
function jobIncident(job) {
  return `job:${job}`;
}

export {
  isFiring,
  worstFirst,
  jobIncident
};
