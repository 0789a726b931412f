import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  command,
  duration,
  field,
  file,
  limit,
  name,
  timeLimit
} from "./chunk-4LET6YIY.js";
import {
  discriminatedUnion,
  literal,
  strictObject,
  string
} from "./chunk-YWDLKNTF.js";

// src/config/check-schema.ts
var queue = name.describe("The queue.");
var job = name.describe("The job.");
var timeout = timeLimit.prefault("5m").describe("For the command.");
var TYPES = [
  strictObject({
    type: literal("queue-lag").describe("The oldest due row is late."),
    queue,
    warn: duration.prefault("20h").describe("How late warns."),
    alert: duration.prefault("48h").describe("How late alerts.")
  }),
  strictObject({
    type: literal("queue-stalled").describe("Rows without a time are waiting, and none is sent."),
    queue,
    alert: duration.optional().describe("How long alerts. By default 3d, or two of the draining cron's longest gaps if that is more.")
  }),
  strictObject({
    type: literal("queue-growth").describe("The backlog of due rows has only grown."),
    queue,
    window: duration.prefault("3d").describe("Over how long. It is read from git history.")
  }),
  strictObject({
    type: literal("output").describe("A job has produced nothing for too long."),
    job,
    count: name.optional().describe("A count that it gives to `holdfast report`. By default, any."),
    warn: duration.optional().describe("How long warns."),
    alert: duration.optional().describe("How long alerts. By default 3d, or two of its cron's longest gaps if that is more.")
  }),
  strictObject({
    type: literal("failures").describe("A job fails too often or too many times running."),
    job,
    consecutive: limit.default(3).describe("Failures running that alert."),
    count: limit.default(5).describe("Failures within the window, with successes between them, that alert."),
    window: duration.prefault("24h").describe("For `count`.")
  }),
  strictObject({
    type: literal("schedule").describe("A scheduled workflow is disabled, soon will be, or is not succeeding."),
    workflow: string("a workflow's file name").regex(/^[^/]+\.ya?ml$/, "a workflow's file name, such as scrape.yml").describe("Its file name."),
    alert: duration.optional().describe(
      "How long without a success. By default its cron's longest gap, plus as much again, at least 14h and at most 48h."
    )
  }),
  strictObject({
    type: literal("coverage").describe("Ids in one file are missing from another."),
    file: file.describe("The rows that should be covered."),
    id: field.default("id").describe("Their id field."),
    "not-before": field.optional().describe("A row is not expected before the time in this field."),
    "covered-by": file.describe("The rows that cover them."),
    "covered-id": field.optional().describe("Their id field, if it is neither the same nor `id`."),
    grace: duration.optional().describe("How long after `not-before` a row may still be missing.")
  }),
  strictObject({
    type: literal("platform").describe("The platform holds fewer than were recorded as sent."),
    queue: name.describe("The queue, or `once`."),
    run: command.describe("Prints how many the platform has received since `$HOLDFAST_SINCE`."),
    window: duration.prefault("3d").describe("How far back to compare."),
    timeout
  }),
  strictObject({
    type: literal("command").describe("Your own command says so."),
    run: command.describe("Exit 0 is ok and 1 an alert; any other end is an error. What it prints is the evidence."),
    "fires-at": string("a commit, in quotes").optional().describe("A commit at which it alerts, for `--prove`."),
    timeout
  })
];
var checkSchema = discriminatedUnion(
  "type",
  TYPES,
  `one of ${TYPES.map(({ shape }) => shape.type.value).join(", ")}`
);

export {
  checkSchema
};
