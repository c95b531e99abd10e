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
  bullets: () => bullets,
  capitalised: () => capitalised,
  fit: () => fit,
  folded: () => folded,
  paragraphs: () => paragraphs,
  pathBullets: () => pathBullets,
  sentences: () => sentences,
  table: () => table,
  titled: () => titled
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var paragraphs = (...parts) => parts.filter(Boolean).join("\n\n");
var sentences = (...parts) => parts.filter(Boolean).join(" ");
var capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
function fit(lines, room) {
  let used = 0;
  const shown = lines.filter((line) => (used += Buffer.byteLength(line) + 3) <= room);
  return { shown, left: lines.length - shown.length };
}
function bullets(items, room = 4e3) {
  const { shown, left } = fit(items, room);
  return [...shown, ...left > 0 ? [`and ${(0, import_chunk_3DYYIPKJ.count)(left, "more", "more")}`] : []].map((item) => `- ${item}`).join("\n");
}
var pathBullets = (paths, room) => bullets(
  paths.map((path) => (0, import_chunk_3DYYIPKJ.code)(path)),
  room
);
var titled = (title, body) => body && `**${title}**

${body}`;
var folded = (summary, body) => body && `<details><summary>${summary}</summary>

${body}

</details>`;
function table(header, rows) {
  const row = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [row(header), row(header.map(() => "---")), ...rows.map(row)].join("\n");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  bullets,
  capitalised,
  fit,
  folded,
  paragraphs,
  pathBullets,
  sentences,
  table,
  titled
});
