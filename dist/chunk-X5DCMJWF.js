import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  shortened
} from "./chunk-BVUDVW3Z.js";
import {
  name,
  timeLimit,
  wholeNumber
} from "./chunk-4LET6YIY.js";
import {
  NEVER,
  _enum,
  object,
  string,
  stringbool,
  url
} from "./chunk-YWDLKNTF.js";
import {
  MINUTE
} from "./chunk-ETM7ZDOM.js";

// src/config/env-lines.ts
var ASSIGNMENT = /^\s*(?:export\s+)?([A-Za-z_]\w*)\s*(=|<<)(.*)$/s;
function parseEnvLines(text) {
  const lines = text.split(/\r?\n/);
  const variables2 = {};
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (/^\s*(#|$)/.test(line)) continue;
    const [, name2, operator, rest = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!name2)
      return { expected: `NAME=value on line ${index + 1}; a value of several lines goes in a NAME<<END block` };
    if (operator === "=") variables2[name2] = rest;
    else {
      const end = lines.indexOf(rest.trim(), index + 1);
      if (end < 0) return { expected: `a line that closes the block opened on line ${index + 1}` };
      variables2[name2] = lines.slice(index + 1, end).join("\n");
      index = end;
    }
  }
  return { variables: variables2 };
}

// src/config/inputs.ts
var flag = stringbool({ truthy: ["true"], falsy: ["false"], error: "true or false" });
var pathspecs = string().transform((text) => text.split("\n").flatMap((line) => line.trim() || [])).refine(
  (lines) => !lines.some((line) => /^\/|(^|\/)\.\.(\/|$)|^- |^(["']).*\3$/.test(line)),
  "git pathspecs inside the repository, one a line, without quotes or list dashes"
).default([]);
var variables = string().transform((text, context) => {
  const parsed = parseEnvLines(text);
  if ("variables" in parsed) return parsed.variables;
  context.addIssue(parsed.expected);
  return NEVER;
}).default({});
var branchName = string().transform((text) => text.replace(/^refs\/heads\//, "")).refine(
  (text) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[-/]|[./]$|^(HEAD|@|refs\/.*)$/u.test(text),
  "a branch name"
);
var author = string().regex(/^[^<>\n]+<[^<>\s]+>$/, '"Name <email>"').transform((text) => {
  const [person = "", email = ""] = text.split(/[<>]/);
  return { name: person.trim(), email };
});
var percentage = string().regex(/^(100|\d{1,2}(\.\d+)?) ?%?$/, "a percentage from 0 to 100, such as 50%").refine((text) => !/^0\.\d+$/.test(text), "a percentage with its sign, since 0.5 could mean 0.5% or 50%").transform(Number.parseFloat);
var webAddress = url({ protocol: /^https?$/, error: "an http or https URL" });
var schema = object({
  run: string().optional(),
  job: name.optional(),
  paths: pathspecs,
  generated: pathspecs,
  "keep-on-failure": pathspecs,
  branch: branchName.optional(),
  "repository-path": string().default("."),
  "working-directory": string().default("."),
  message: string().optional(),
  author: author.optional(),
  timeout: timeLimit.default(30 * MINUTE),
  "push-retries": wholeNumber(0, 20).default(3),
  env: variables,
  "secret-env": variables,
  "max-shrink": percentage.optional(),
  recover: flag.default(true),
  "dry-run": flag.default(false),
  "job-status": _enum(["success", "failure", "cancelled"], "success, failure or cancelled").default("success"),
  wrap: flag.default(false),
  "alert-issue": flag.default(true),
  "alert-webhook": webAddress.optional(),
  "heartbeat-url": webAddress.optional(),
  token: string().optional()
});
var INPUT_NAMES = Object.keys(schema.shape);
var NEVER_SHOWN = ["secret-env", "alert-webhook", "heartbeat-url", "token"];
function parseInputs(read) {
  const given = Object.fromEntries(INPUT_NAMES.map((input) => [input, read(input)?.trim() || void 0]));
  const result = schema.safeParse(given);
  if (result.success) return { inputs: result.data, mistakes: [] };
  const expected = new Map(result.error.issues.map(({ path, message }) => [path[0], message]));
  const mistakes = [...expected].map(([input, message]) => {
    const value = NEVER_SHOWN.includes(input) ? "malformed" : JSON.stringify(shortened(given[input] ?? "", 200));
    return { input, what: `Input \`${input}\` is ${value}.`, remedy: `Expected ${message}.` };
  });
  return { inputs: parseInputs((input) => expected.has(input) ? void 0 : given[input]).inputs, mistakes };
}
function secretsAmong(inputs) {
  return [
    inputs.token,
    inputs["alert-webhook"],
    inputs["heartbeat-url"],
    ...Object.values(inputs["secret-env"])
  ].flatMap((secret) => secret || []);
}

export {
  parseInputs,
  secretsAmong
};
