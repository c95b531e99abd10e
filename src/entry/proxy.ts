/** The toolkit's proxy-aware `fetch` is slow to load, so it is loaded only where a proxy is set. */
export async function loadProxiedFetch(): Promise<typeof fetch | undefined> {
  if (!['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'].some((name) => process.env[name])) return undefined;
  const { defaults } = await import('@actions/github/lib/utils');
  return (defaults.request as { fetch: typeof fetch }).fetch;
}
