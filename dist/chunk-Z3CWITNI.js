import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  worstFirst
} from "./chunk-NVQZBFYU.js";
import {
  inert
} from "./chunk-LAN32BFL.js";
import {
  maskedJson
} from "./chunk-OKERUC4M.js";

// src/cli/print.ts
function print(text) {
  process.stdout.write(`${inert(text)}
`);
}
function printData({ json }, data, forPeople) {
  if (json) process.stdout.write(`${maskedJson(data, 2).replaceAll("##[", "##\\u005b")}
`);
  else print(forPeople());
}
function columns(rows) {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, " ")));
  const widths = (cells[0] ?? []).map(
    (_cell, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)
  );
  return cells.map(
    (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd()
  ).join("\n");
}
function describeFindings(findings) {
  const blocks = worstFirst(findings).map(({ check, level, summary, evidence, remedy }) => {
    const detail = level === "ok" ? [] : [...evidence, ...remedy ? [`To do: ${remedy}`] : []];
    return [`${level.padEnd(5)}  ${check}: ${summary}`, ...detail].join("\n       ");
  });
  return blocks.join("\n");
}

export {
  print,
  printData,
  columns,
  describeFindings
};
