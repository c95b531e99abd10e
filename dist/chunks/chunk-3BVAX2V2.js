import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/rules/approval.ts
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

export {
  approvalCommands,
  approvalState
};
