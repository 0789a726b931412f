import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/messages/phrases.ts
function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
function listed(items, most = 10) {
  const rest = items.length - most;
  return items.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
function shortened(text, most) {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function megabytes(bytes) {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}
function shellWord(text) {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
function utcMinute(time) {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export {
  count,
  listed,
  shortened,
  megabytes,
  shellWord,
  utcMinute
};
