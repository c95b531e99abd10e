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
  shellRequest: () => shellRequest
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_V7OGIFLV = require("./chunk-V7OGIFLV.js");
var import_chunk_TJSIHOKS = require("./chunk-TJSIHOKS.js");
var import_chunk_TQNE3VMK = require("./chunk-TQNE3VMK.js");
var import_chunk_ZMKR2BUH = require("./chunk-ZMKR2BUH.js");
var import_chunk_RTC4DEY3 = require("./chunk-RTC4DEY3.js");
var import_node_path = require("node:path");
function splitRemote(url) {
  const [, host, path = url] = /^\w[\w+]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?\/(.*)$/.exec(url) ?? /^(?:[^/@]+@)?([^/\\:]{2,}):(.*)$/.exec(url) ?? [];
  return { host: host === "" ? void 0 : host, path };
}
function placeOf(flags, token, root, originUrl) {
  if (!originUrl) throw (0, import_chunk_RTC4DEY3.badInput)("This checkout has no `origin` to save to. Add one with `git remote add origin URL`.");
  const { host, path } = splitRemote(originUrl);
  const name = path.replace(/(\.git)?[/\\]*$/, "").split(/[/\\]/).filter(Boolean).slice(host ? -2 : -1).join("/");
  const common = {
    kind: "shell",
    run: { id: String(Date.now()), attempt: 1 },
    automatic: flags.automatic === true,
    repository: { name }
  };
  if (token && !flags.task && host === new URL((0, import_chunk_TQNE3VMK.serverUrl)()).hostname) {
    const { forge, webUrl } = (0, import_chunk_TQNE3VMK.forgeOf)(name);
    return { host: { ...common, forge, webUrl }, remoteUrl: webUrl, token, event: {} };
  }
  return {
    host: common,
    remoteUrl: host ?? originUrl.includes("://") ? originUrl : (0, import_node_path.resolve)(root, originUrl),
    event: {}
  };
}
function shellRequest(flags) {
  const inputs = (0, import_chunk_ZMKR2BUH.parseInputs)(
    (name) => (0, import_chunk_TJSIHOKS.flagValue)(flags, name) ?? (name === "encryption-key" ? (0, import_chunk_TQNE3VMK.variable)("CHECKPOINT_ENCRYPTION_KEY") : void 0)
  );
  const token = inputs.token ?? (0, import_chunk_TQNE3VMK.variable)("GITHUB_TOKEN") ?? (0, import_chunk_TQNE3VMK.variable)("GH_TOKEN");
  return {
    inputs,
    locate: ({ root, originUrl }) => placeOf(flags, token, root, originUrl),
    task: flags.task === void 0 ? void 0 : (0, import_chunk_V7OGIFLV.readTaskFile)(flags.task),
    order: flags.order,
    approved: flags.approve?.map((path) => path.replaceAll("\\", "/").replace(/^\.\//, ""))
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  shellRequest
});
