import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);

// src/entry/forge-address.ts
var serverUrl = () => (variable("GITHUB_SERVER_URL") ?? "https://github.com").replace(/\/+$/, "");
function variable(name) {
  return process.env[name] === "" ? void 0 : process.env[name];
}
function forgeOf(repository) {
  const server = serverUrl();
  const [owner = "", repo = ""] = repository.split("/");
  const usual = server === "https://github.com" ? "https://api.github.com" : `${server}/api/v3`;
  const apiUrl = (variable("GITHUB_API_URL") ?? usual).replace(/\/+$/, "");
  const isGitea = apiUrl.endsWith("/api/v1");
  const graphqlUrl = isGitea ? void 0 : variable("GITHUB_GRAPHQL_URL") ?? `${apiUrl.replace(/\/v3$/, "")}/graphql`;
  return { forge: { apiUrl, graphqlUrl, owner, repo }, webUrl: `${server}/${repository}` };
}

export {
  serverUrl,
  variable,
  forgeOf
};
