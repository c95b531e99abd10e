const TEMPLATE = /[._-](example|sample|template|tmpl|tpl|dist|defaults?|schema)([._-][^/]*)?$/i;
const TEMPLATE_FIRST = /(^|\/)\.?(example|sample|template)[._-][^/]*$/i;
/** Type declarations and pages about a credentials file hold no values. */
const DESCRIPTION = /\.(d\.[cm]?ts|pyi|md|rst)$/i;

const NAMES = [
  /\.env(\.[^/]+)?|[^/]+\.env|\.envrc|\.dev\.vars/,
  /id_(rsa|dsa|ecdsa|ed25519)(_sk)?/,
  /[^/]+\.(p12|pfx|jks|keystore|ppk|kdbx|tfstate(\.backup)?)/,
  /[._]netrc|\.git-credentials|\.pgpass|\.pypirc|\.htpasswd|\.vault-token|\.s3cfg|kubeconfig|master\.key/,
  /\.?credentials(\.(json|ya?ml|toml|ini|csv))?|secrets\.(json|ya?ml|toml)/,
  /(gha-creds-|client_secret|service[-_]?account)[^/]*\.json|application_default_credentials\.json/,
  /\.docker\/config\.json|\.kube\/config|\.codex\/auth\.json|\.gemini\/oauth_creds\.json|gh\/hosts\.yml/,
];
const NAME = new RegExp(`(^|/)(${NAMES.map(({ source }) => source).join('|')})$`, 'i');

export const isTemplate = (path: string): boolean => TEMPLATE.test(path) || TEMPLATE_FIRST.test(path);

/** For new files only: one that the repository already tracks is judged by what was added to it. */
export function hasSecretName(path: string): boolean {
  return NAME.test(path) && !isTemplate(path) && !DESCRIPTION.test(path);
}
