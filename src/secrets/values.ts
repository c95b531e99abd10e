import { isPhrase, isPlaceholder, isWord, mayBeChosen } from './placeholders.ts';
import { hideShapes, isMadeUpToken } from './shapes.ts';
import { isExampleLogin, isExampleUrl, loginsIn, unescaped } from './urls.ts';

/** Shorter values, such as the braces of a JSON secret, would match everywhere. */
export const SHORTEST_SECRET = 4;

const SECRET_VARIABLE =
  /(TOKEN|SECRET(KEY)?|PASSWORD|PASSWD|PASSPHRASE|APIKEY|(^|_)(CREDENTIALS?|KEY|PAT|AUTH))(_|$)|((^|_|SSH)PASS|_PWD|WEBHOOK(_URL)?)$/i;
const POINTS_AT_SECRET =
  /_(FILE|PATH|DIR|URL|URI|SOCK|NAME|TYPE|METHOD|HOST|DOMAIN|ENDPOINT|ISSUER|PROVIDER|ID|\d+)$|^CACHE_|_CACHE_/i;

/** Names that say how secrets are used, or that use "key" or "auth" in another sense. */
const SETTING =
  /_(MANAGER|HELPER|KIND|COUNT|HEADER|PREFIX|SUFFIX|MODE|SCHEME|STRATEGY|BACKEND|DRIVER|ALG(ORITHM)?|HASHER|ENCODING|FORMAT|POLICY|REGION|AUDIENCE|SCOPES?|REALM|FIELD|PARAM|COOKIE|STORE|STORAGE|SOURCE|LOCATION|TTL|EXPIRY|EXPIRATION|EXPIRES(_IN)?|LIFETIME|TIMEOUT|AGE|SECONDS|MS|LENGTH|SIZE|LIMIT|VERSION|ENABLED|REQUIRED|USER(NAME)?|EMAIL|REDIRECT|CALLBACK|ROUTE)$|(^|_)(TRANSLATION|LOCALE|SORT|PARTITION|PRIMARY|FOREIGN|ROUTING|PROJECT|STORAGE_PATH|CONFIG)_KEY$/i;
const AUTH_OR_KEY_FIRST =
  /^(?!.*(TOKEN|SECRET|PASS|PWD|CREDENTIAL|WEBHOOK|(API|ACCESS|PRIVATE)_?KEY))(KEY|(.*_)?AUTH)_/i;
/** Shorter values turn up in ordinary code by chance. */
const SHORTEST_FOUND = 8;

/** The password of a URL, as it is written there and as the server gets it, unless it is an example or a plain word. */
export function passwordIn(url: string): string[] {
  const login = /^[a-z][\w+.:-]*:\/\//i.test(url) ? loginsIn(url)[0] : undefined;
  if (!login || login.password.length < SHORTEST_FOUND || isWord(login.password)) return [];
  return isExampleLogin({ ...login, user: login.user === login.password ? login.user : '' })
    ? []
    : [...new Set([login.password, unescaped(login.password)])];
}

const isPath = (line: string): boolean => /^((\/|~\/|\.\/)[a-z._][\w.-]*\/|[A-Za-z]:\\)/.test(line);
/** Such as the usual password of a test database, which would match ordinary code. */
const isPlainWord = (line: string): boolean => /^([A-Z]?[a-z]{1,12}|[A-Z]{1,12})$/.test(line) || isWord(line);

/** A round number, a short name in lower case, or words that do not make a passphrase. */
const isPlainSetting = (value: string): boolean =>
  /^\d{1,5}0{2,}(m?s)?$/.test(value) ||
  (/^\d{1,10}$/.test(value) && Number.isInteger(Math.log2(Number(value)))) ||
  /^[a-z]{2,10}(?:[-_.][a-z]{1,10}\d?){1,2}$/.test(value) ||
  (isPhrase(value) && !/^([a-z]{4,}-){3,}[a-z]+$/.test(value));

/** Whether a value that was found under a secret's name could be one. */
export function couldBeSecret(value: string): boolean {
  if (value.length < SHORTEST_FOUND || value.startsWith('-----') || isPath(value) || isPlainWord(value)) return false;
  if (/^[a-z]{1,12}$/i.test(value) && isPhrase(value)) return false;
  if (mayBeChosen(value)) return true;
  return !isPlaceholder(value) && !isExampleUrl(value) && !isMadeUpToken(value);
}

export function secretsInEnvironment(environment: Record<string, string | undefined>): string[] {
  return Object.entries(environment).flatMap(([name, value = '']) => {
    const pointer = POINTS_AT_SECRET.test(name) && !/(TOKEN|SECRET|API_?KEY|PASSWORD)_\d+$|WEBHOOK_URL$/i.test(name);
    if (!SECRET_VARIABLE.test(name) || pointer) return passwordIn(value);
    const isSetting = SETTING.test(name) || AUTH_OR_KEY_FIRST.test(name);
    if (isSetting && isPlainSetting(value)) return passwordIn(value);
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    return [...lines.filter(couldBeSecret), ...passwordIn(value)];
  });
}

/** The part of a value's Base64 form that does not depend on its neighbours, for each of the three alignments. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  return [0, 1, 2]
    .map((skip) => bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3).toString('base64'))
    .filter((form) => form.length >= 12);
}

/** Exact values that must not leave the machine, in the encodings that programs commonly write them in. */
export class SecretValues {
  readonly forms: string[];

  constructor(values: readonly string[]) {
    const forms = values
      .filter((value) => value.length >= SHORTEST_SECRET)
      .flatMap((value) => [
        value,
        encodeURIComponent(value),
        JSON.stringify(value).slice(1, -1),
        ...base64Forms(value),
      ]);
    this.forms = [...new Set(forms)];
  }

  foundIn(text: string): string[] {
    return this.forms.filter((form) => text.includes(form));
  }

  /** Also hides anything shaped like a token. */
  redact(text: string): string {
    // All are found before any is hidden, as two may overlap.
    const spans: [start: number, end: number][] = [];
    for (const form of this.forms) {
      for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) spans.push([at, at + form.length]);
    }
    let [shown, reached] = ['', 0];
    for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
      if (start >= reached) shown += `${text.slice(reached, start)}***`;
      reached = Math.max(reached, end);
    }
    return hideShapes(shown + text.slice(reached));
  }
}
