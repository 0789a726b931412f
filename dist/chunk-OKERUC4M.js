import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/messages/secrets.ts
var SHORTEST_SECRET = 6;
var values = /* @__PURE__ */ new Set();
var spellings = [];
function addSecret(value) {
  values.add(value);
  const forms = maskableParts(value).flatMap(spellingsOf);
  spellings = [.../* @__PURE__ */ new Set([...spellings, ...forms])].sort((a, b) => b.length - a.length);
}
function maskableParts(value) {
  const parts = new Set([value, ...value.split(/\r?\n/)].map((part) => part.trim()));
  return [...parts].filter((part) => part.length >= SHORTEST_SECRET);
}
function spellingsOf(text) {
  const hex = (character, digits) => character.charCodeAt(0).toString(16).padStart(digits, "0");
  const asUnicodeEscape = (character) => `\\u${hex(character, 4)}`;
  const json = JSON.stringify(text).slice(1, -1);
  const ascii = json.replace(/[^ -~]/g, asUnicodeEscape);
  const component = encodeURIComponent(text);
  const strict = component.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`);
  const html = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return [
    text,
    json,
    ascii,
    // Python's json.dumps
    ascii.replaceAll("/", "\\/"),
    // PHP
    json.replace(/[<>&]/g, asUnicodeEscape),
    // Go
    component,
    encodeURI(text),
    new URLSearchParams({ "": text }).toString().slice(1),
    strict,
    strict.replaceAll("%2F", "/"),
    // Python's quote
    strict.replaceAll("%20", "+"),
    // Python's urlencode
    html,
    html.replaceAll('"', "&quot;").replaceAll("'", "&#x27;"),
    text.replaceAll('"', '""')
  ];
}
function secretValues() {
  return [...values];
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
  maskableParts,
  secretValues,
  knownSecrets,
  mask,
  maskedJson
};
