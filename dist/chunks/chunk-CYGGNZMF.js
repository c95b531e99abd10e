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
  filesMatching: () => filesMatching,
  isInside: () => isInside,
  writeSession: () => writeSession
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_FZVOAD6O = require("./chunk-FZVOAD6O.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function filesMatching(folder, [pattern, ...deeper]) {
  if (!pattern) return [folder];
  const names = ((0, import_chunk_FZVOAD6O.ifPresent)(() => (0, import_node_fs.readdirSync)(folder)) ?? []).filter((name) => pattern.test(name));
  return names.flatMap((name) => filesMatching((0, import_node_path.join)(folder, name), deeper));
}
function isInside(path, folder) {
  const way = (0, import_node_path.relative)(folder, path);
  return way.split(import_node_path.sep)[0] !== ".." && !(0, import_node_path.isAbsolute)(way);
}
function writeSession(path, content) {
  (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(path), { recursive: true, mode: 448 });
  (0, import_node_fs.writeFileSync)(path, content, { mode: 384 });
  return path;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  filesMatching,
  isInside,
  writeSession
});
