import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  code,
  count
} from "./chunk-KW7SMFA5.js";

// src/report/markdown.ts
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
  return [...shown, ...left > 0 ? [`and ${count(left, "more", "more")}`] : []].map((item) => `- ${item}`).join("\n");
}
var pathBullets = (paths, room) => bullets(
  paths.map((path) => code(path)),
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

export {
  paragraphs,
  sentences,
  capitalised,
  fit,
  bullets,
  pathBullets,
  titled,
  folded,
  table
};
