const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

/** The toolkit's proxy-aware `fetch` is slow to load, so it is loaded only where a proxy is set. */
export async function loadFetch(): Promise<typeof fetch> {
  if (!PROXY_VARIABLES.some((name) => process.env[name])) return fetch;
  const { defaults } = await import('@actions/github/lib/utils');
  return (defaults.request as { fetch: typeof fetch }).fetch;
}
