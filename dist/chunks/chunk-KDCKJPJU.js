import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/entry/proxy.ts
async function loadProxiedFetch() {
  if (!["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"].some((name) => process.env[name])) return void 0;
  const { defaults } = await import("./utils-SNYZ3ETK.js");
  return defaults.request.fetch;
}

export {
  loadProxiedFetch
};
