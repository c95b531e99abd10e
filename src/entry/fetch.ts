const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

/** The toolkit's proxy-aware `fetch` is slow to load, so it is loaded only where a proxy is set. */
export async function loadFetch(): Promise<typeof fetch> {
  // Node 20 would spend longer optimising its HTTP parser than all of our requests take, and wait for that at exit.
  if (process.version.startsWith('v20.')) (await import('node:v8')).setFlagsFromString('--liftoff-only');
  if (!PROXY_VARIABLES.some((name) => process.env[name])) {
    // Node loads all of `fetch` at its first use. This is that use, so that it falls where the caller has time for it.
    new Headers();
    return fetch;
  }
  const { defaults } = await import('@actions/github/lib/utils');
  return (defaults.request as { fetch: typeof fetch }).fetch;
}
