import { hasGeneratedPart, isPhrase, isPlaceholder, isWord } from './placeholders.ts';

/** The part of a URL that logs in. */
export interface Login {
  /** `user:password@host`, as it was written. */
  text: string;
  user: string;
  password: string;
  host: string;
}

const LOGIN = /(?<=:\/\/)([^\s/:]{0,256}):([^\s/@]{1,256}(?:@[^\s/@"'`,]{1,256}){0,4})@([\w.~%-]{0,256})/g;
/** Reserved for documentation by RFC 2606 and RFC 5737. */
const DOCUMENTATION_HOST =
  /(^|\.)example\.(com|org|net)$|\.(example|test|invalid)$|^(192\.0\.2|198\.51\.100|203\.0\.113)\.\d+$/i;
/** This machine, a container beside it, or a name that a template fills in. */
const LOCAL_HOST = /^[^.]*$|\.localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^host\.docker\.internal$/i;

export const loginsIn = (text: string): Login[] =>
  [...text.matchAll(LOGIN)].map(([all, user = '', password = '', host = '']) => ({ text: all, user, password, host }));

export const unescaped = (password: string): string =>
  password.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** The less a host can be reached, the more a password may look like one and still be an example. */
export function isExampleLogin({ user, password: written, host }: Login): boolean {
  // Syntax summaries put brackets around what is optional: `[user[:password]@]`.
  const password = unescaped(user.includes('[') ? written.replace(/\]+$/, '') : written);
  // A token may stand in the user's place, with a dummy for the password.
  if (hasGeneratedPart(user) && !isPhrase(user)) return false;
  if (isPlaceholder(password) || (password === user && /^[a-z_-]+\d?$/.test(password))) return true;
  if (!DOCUMENTATION_HOST.test(host) && !LOCAL_HOST.test(host)) return false;
  // Tests of URL parsers strew a stock password with signs.
  if (/[a-z]{2}/.test(password) && isPlaceholder(password.replace(/[^\w@]/g, ''))) return true;
  if (DOCUMENTATION_HOST.test(host)) return isPhrase(password.replace(/(?<!\d)\d{0,4}[!?#$*]*$/, ''));
  // Three words or more may be a passphrase, for a server behind a tunnel.
  return isWord(password) || (isPhrase(password) && password.split(/[-_. ]/).length < 3 && !/^\d+$/.test(password));
}

/** A URL that opens nothing: its login is an example, or it has none and no server that anyone could reach. */
export function isExampleUrl(value: string): boolean {
  const [, host, rest = ''] = /^[a-z][\w+.:-]*:\/\/(?:[^\s/]*@)?([\w.-]+)(\S*)$/i.exec(value) ?? [];
  if (host === undefined || hasGeneratedPart(rest)) return false;
  if (!value.includes('@') && DOCUMENTATION_HOST.test(host)) return true;
  if (!isPhrase(rest.replace(/^:\d+/, '').replace(/[?=&]/g, '/'))) return false;
  return value.includes('@') ? loginsIn(value).some(isExampleLogin) : LOCAL_HOST.test(host);
}
