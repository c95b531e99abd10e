import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/rules/fingerprint.ts
import { createHash } from "node:crypto";
var sha256 = (data) => createHash("sha256").update(data).digest("hex");
var TICKED = /^([\s>]*(?:[-*+]|\d+[.)])\s+)\[[xX]\](?=\s|$)/;
function essence(text) {
  return text.normalize("NFC").split(/\r\n?|\n/).map((line) => line.trimEnd().replace(TICKED, "$1[ ]")).filter(Boolean).join("\n");
}
function fingerprint({ title, body, baseBranch }) {
  return sha256(JSON.stringify([essence(title), baseBranch ?? essence(body)]));
}

export {
  sha256,
  fingerprint
};
