import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  addSecret
} from "./chunk-OKERUC4M.js";
import {
  repositoryOf
} from "./chunk-PUE6DWKG.js";
import {
  messageOf
} from "./chunk-2EXSOF4V.js";

// src/github/api.ts
var Api = class _Api {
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
  /** The same server and token, for another repository. */
  of(repository) {
    return new _Api(this.url, this.token, repository);
  }
  client() {
    this.connecting ??= import("./client-GKFZ3U3Q.js").then(({ connect }) => connect(this.url, this.token));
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
