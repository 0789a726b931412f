import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  repositoryOf
} from "./chunk-SSEMPTBO.js";
import {
  addSecret
} from "./chunk-5XZXIUZ5.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/github/api.ts
var Api = class {
  constructor(url, token, repository) {
    this.url = url;
    this.token = token;
    const [owner = "", repo = ""] = repository.split("/");
    this.repo = { owner, repo };
  }
  url;
  token;
  repo;
  connecting;
  client() {
    this.connecting ??= import("./client-7PZ72WZM.js").then(({ connect }) => connect(this.url, this.token));
    return this.connecting;
  }
};
function apiFor(context, originUrl, token) {
  const isOnServer = context.repository !== void 0 || originUrl.includes(new URL(context.serverUrl).hostname);
  if (!token || !isOnServer) return void 0;
  addSecret(token);
  return new Api(context.apiUrl, token, context.repository ?? repositoryOf(originUrl));
}
function statusOf(error) {
  return error instanceof Error && "status" in error ? Number(error.status) : void 0;
}
function isForbidden(error) {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test(messageOf(error));
}

export {
  Api,
  apiFor,
  statusOf,
  isForbidden
};
