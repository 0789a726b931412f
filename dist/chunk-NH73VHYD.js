import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  Misuse
} from "./chunk-2EXSOF4V.js";

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// src/records/text.ts
function decodeText(bytes, name) {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Misuse(`${name} is not UTF-8 text.`, 'Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).');
  }
}
function encodeLike(original, text) {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
function lineEndOf(text) {
  return text.includes("\n") ? "\n" : "\r";
}
function lineCounter(text) {
  const end = lineEndOf(text);
  let line = 1;
  let next = text.indexOf(end);
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf(end, next + 1)) line++;
    return line;
  };
}

export {
  decodeText,
  encodeLike,
  lineEndOf,
  lineCounter
};
