import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/rules/approval.ts
function approvalCommands(body) {
  let fenced = false;
  return body.split(/\r\n?|\n/).flatMap((line) => {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    const match = /^ {0,3}\/checkpoint\s+(approve|reject)\s(.+)$/i.exec(line);
    if (fenced || !match?.[2]) return [];
    const path = match[2].replaceAll("\u200B", "").trim().replace(/^[`"'“‘](.*)[`"'”’]$/, "$1").replace(/^\.\//, "");
    return { decision: match[1]?.toLowerCase() === "approve" ? "approved" : "rejected", path };
  });
}
function approvalState(request, current, decisions) {
  const decision = decisions.findLast(({ path, sha256 }) => path === request.path && sha256 === request.sha256);
  if (current === request.sha256) return decision?.decision ?? "awaiting";
  return current === void 0 && decision?.decision === "rejected" ? "withdrawn" : "stale";
}

export {
  approvalCommands,
  approvalState
};
