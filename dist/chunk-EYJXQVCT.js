import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  mask
} from "./chunk-OKERUC4M.js";

// src/messages/markdown.ts
function markdown(text) {
  return mask(text).replace(/\s*[\r\n]+\s*/g, " ").split(/((?<!`)`[^`]+`(?!`))/).map((part, index) => index % 2 ? part : escapeProse(part)).join("");
}
function escapeProse(prose) {
  return prose.replace(/[\\`*_[\]<>~&!$]/g, "\\$&").replace(/:(?=\/\/)|(?<=\bwww)\./gi, "\\$&").replace(/[@#]|\bGH-(?=\d)/gi, "$&\u200B");
}
function markdownTable(headings, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const cell = (text) => markdown(text).replaceAll("|", "\\|");
  return [line(headings), line(headings.map(() => "---")), ...rows.map((row) => line(row.map(cell)))].join("\n");
}

export {
  markdown,
  markdownTable
};
