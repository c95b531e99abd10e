/**
 * For each of secretlint's rules, something on one line that every match of the rule contains. Text without any of
 * these is not given to secretlint, which is slow to load and to run. A test holds the list to the rules that we bundle.
 */
export const HINTS = {
  aws: /(?:SECRET|[sS]ecret)_?(?:ACCESS|[aA]ccess)_?(?:KEY|[kK]ey)/,
  gcp: /private_key_id/,
  privatekey: /PRIVATE KEY/,
  npm: /:x-oauth-basic@|_authToken=|npm_\w{36}/,
  basicauth: /:\/\/[\w-]{1,256}:[\w-]{1,256}@/,
  slack: /(?:xox[bpaor]|xapp)-|\.[sS][lL][aA][cC][kK]\./,
  sendgrid: /SG\.\w{1,128}\./,
  shopify: /shp(?:pa|ca|at|ss)_/,
  github: /gh[pousr]_\w{36}|github_pat_/,
  openai: /T3BlbkFJ/,
  anthropic: /sk-ant-api0/,
  linear: /lin_api_/,
  '1password': /ops_ey/,
  'database-connection-string': /:\/\/[^:/\s]{1,100}:[^@/\s]{1,200}@/,
};

const ANY_HINT = new RegExp(
  Object.values(HINTS)
    .map(({ source }) => source)
    .join('|'),
);

export const worthLinting = (text: string): boolean => ANY_HINT.test(text);
