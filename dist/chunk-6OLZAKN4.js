import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  offsetOf,
  require_dist
} from "./chunk-4K5TEGMI.js";
import {
  array,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-YWDLKNTF.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";
import {
  __toESM
} from "./chunk-WBAYXHSY.js";

// src/config/workflow.ts
var import_yaml = __toESM(require_dist(), 1);
var values = record(string(), unknown()).catch({});
var text = string().optional().catch(void 0);
var permissions = union([string(), record(string(), string())]).optional().catch(void 0);
var concurrency = union([string().transform((group) => ({ group })), record(string(), unknown())]).optional().catch(void 0);
var step = object({ uses: text, run: text, with: values, env: values });
var job = object({
  uses: text,
  with: values,
  secrets: union([string(), record(string(), unknown())]).catch({}),
  permissions,
  concurrency,
  "runs-on": unknown().optional(),
  strategy: object({ matrix: union([string(), record(string(), unknown())]).optional() }).catch({}),
  steps: array(step).catch([])
});
var schedule = array(object({ cron: string(), timezone: text })).catch([]);
var triggers = union([
  string().transform((event) => ({ events: [event], schedule: [] })),
  array(string()).transform((events) => ({ events, schedule: [] })),
  record(string(), unknown()).transform((on) => ({ events: Object.keys(on), schedule: schedule.parse(on.schedule) }))
]).catch({ events: [], schedule: [] });
var schema = object({
  on: triggers,
  permissions,
  concurrency,
  jobs: record(string(), job).catch({})
});
function parseWorkflow(source) {
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(source.text, { lineCounter, prettyErrors: false });
  const lineOf = (...path) => lineCounter.linePos(offsetOf(document, path)).line;
  const [syntax] = document.errors;
  const unread = (line, message) => ({
    ...source,
    ...schema.parse({}),
    lineOf,
    flaw: { line, message }
  });
  if (syntax) return unread(lineCounter.linePos(syntax.pos[0]).line, syntax.message);
  try {
    return { ...source, ...schema.parse({ ...document.toJS() }), lineOf };
  } catch (error) {
    return unread(1, messageOf(error));
  }
}
function isHoldfast(uses) {
  return /holdfast[^/@]*(\/\.github\/workflows\/run\.yml)?(@|$)|^(\.|[^/]+\/[^/]+)\/\.github\/workflows\/run\.yml(@|$)/i.test(
    uses ?? ""
  );
}
function holdfastCalls(job2) {
  return [job2, ...job2.steps].flatMap((user) => isHoldfast(user.uses) ? [user.with] : []);
}

export {
  parseWorkflow,
  isHoldfast,
  holdfastCalls
};
