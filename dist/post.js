import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/action/post.ts
var { STATE_run: folder, STATE_process: main = "", STATE_ended: ended } = process.env;
if (folder && ended !== "finished") await (await import("./steps-XKHO7Z2W.js")).runPostStep(folder, main, ended !== void 0);
