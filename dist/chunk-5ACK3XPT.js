import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// src/http/request.ts
var client;
async function request(url, init) {
  client ??= createClient();
  return (await client)(url, init);
}
async function createClient() {
  const [httpProxy, httpsProxy] = ["http_proxy", "https_proxy"].map(proxyIn);
  if (!httpProxy && !httpsProxy) return fetch;
  const { default: undici } = await import("./undici-F2XHEDC3.js");
  const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false });
  const send = undici.fetch;
  return (url, init) => send(url, { ...init, dispatcher });
}
function proxyIn(variable) {
  const value = process.env[variable] || process.env[variable.toUpperCase()];
  if (!value) return void 0;
  const address = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(address)) return address;
  throw new Misuse(`The variable ${variable} is not an address.`, "Expected one such as http://proxy:3128.");
}

export {
  request
};
