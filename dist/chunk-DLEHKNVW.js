import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/messages/secrets.ts
var SHORTEST_SECRET = 6;
var spellings = [];
function addSecret(value) {
  const parts = [value, ...value.split(/\r?\n/)].map((part) => part.trim());
  const forms = parts.filter((part) => part.length >= SHORTEST_SECRET).flatMap((part) => [part, JSON.stringify(part).slice(1, -1), encodeURIComponent(part)]);
  spellings = [.../* @__PURE__ */ new Set([...spellings, ...forms])].sort((a, b) => b.length - a.length);
}
function knownSecrets() {
  return spellings;
}
function mask(text) {
  return spellings.reduce((masked, secret) => masked.replaceAll(secret, "***"), text);
}
function maskedJson(value, indent) {
  return JSON.stringify(value, (_key, field) => typeof field === "string" ? mask(field) : field, indent);
}

export {
  SHORTEST_SECRET,
  addSecret,
  knownSecrets,
  mask,
  maskedJson
};
