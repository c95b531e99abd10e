'use strict';
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  approvalCommands: () => approvalCommands,
  approvalState: () => approvalState
});
module.exports = __toCommonJS(stdin_exports);
function approvalCommands(body) {
  let fence;
  const visible = body.replace(/<!--[^]*?(-->|$)/g, ".");
  return visible.split(/\r\n?|\n/).flatMap((line) => {
    const [, run, rest] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    fence = fence && run?.startsWith(fence) && !rest?.trim() ? void 0 : fence ?? run;
    const match = /^ {0,3}\/checkpoint\s+(approve|reject)\s(.+)$/i.exec(line);
    if (fence || !match?.[2]) return [];
    const path = match[2].replaceAll("\u200B", "").trim().replace(/^[`"'“‘](.*)[`"'”’]$/, "$1").replace(/^\.\//, "");
    return { decision: match[1]?.toLowerCase() === "approve" ? "approved" : "rejected", path };
  });
}
function approvalState(request, current, decisions) {
  const decision = decisions.findLast(({ path, sha256 }) => path === request.path && sha256 === request.sha256);
  if (current === request.sha256) return decision?.decision ?? "awaiting";
  return current === void 0 && decision?.decision === "rejected" ? "withdrawn" : "stale";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  approvalCommands,
  approvalState
});
