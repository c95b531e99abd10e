import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  readTaskFile
} from "./chunk-LOC7QGQD.js";
import {
  flagValue
} from "./chunk-REWG6QHF.js";
import {
  forgeOf,
  serverUrl,
  variable
} from "./chunk-VGG4DXU3.js";
import {
  parseInputs
} from "./chunk-FVGWOXT2.js";
import {
  badInput
} from "./chunk-KW7SMFA5.js";

// src/entry/shell.ts
import { resolve } from "node:path";
function splitRemote(url) {
  const [, host, path = url] = /^\w[\w+]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?\/(.*)$/.exec(url) ?? /^(?:[^/@]+@)?([^/\\:]{2,}):(.*)$/.exec(url) ?? [];
  return { host: host === "" ? void 0 : host, path };
}
function placeOf(flags, token, root, originUrl) {
  if (!originUrl) throw badInput("This checkout has no `origin` to save to. Add one with `git remote add origin URL`.");
  const { host, path } = splitRemote(originUrl);
  const name = path.replace(/(\.git)?[/\\]*$/, "").split(/[/\\]/).filter(Boolean).slice(host ? -2 : -1).join("/");
  const common = {
    kind: "shell",
    run: { id: String(Date.now()), attempt: 1 },
    automatic: flags.automatic === true,
    repository: { name }
  };
  if (token && !flags.task && host === new URL(serverUrl()).hostname) {
    const { forge, webUrl } = forgeOf(name);
    return { host: { ...common, forge, webUrl }, remoteUrl: webUrl, token, event: {} };
  }
  return {
    host: common,
    remoteUrl: host ?? originUrl.includes("://") ? originUrl : resolve(root, originUrl),
    event: {}
  };
}
function shellRequest(flags) {
  const inputs = parseInputs((name) => flagValue(flags, name));
  const token = inputs.token ?? variable("GITHUB_TOKEN") ?? variable("GH_TOKEN");
  return {
    inputs,
    locate: ({ root, originUrl }) => placeOf(flags, token, root, originUrl),
    task: flags.task === void 0 ? void 0 : readTaskFile(flags.task),
    approved: flags.approve?.map((path) => path.replaceAll("\\", "/").replace(/^\.\//, ""))
  };
}

export {
  shellRequest
};
