import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/entry/fetch.ts
var PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];
async function loadFetch() {
  if (process.version.startsWith("v20.")) (await import("node:v8")).setFlagsFromString("--liftoff-only");
  if (!PROXY_VARIABLES.some((name) => process.env[name])) return fetch;
  const { defaults } = await import("./utils-OKHBFIOW.js");
  return defaults.request.fetch;
}

export {
  loadFetch
};
