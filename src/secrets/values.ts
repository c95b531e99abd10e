import { hideShapes } from './shapes.ts';

/** Shorter values, such as the braces of a JSON secret, would match everywhere. */
export const SHORTEST_SECRET = 4;

const SECRET_VARIABLE =
  /(TOKEN|SECRET(KEY)?|PASSWORD|PASSWD|PASSPHRASE|APIKEY|(^|_)(CREDENTIALS?|KEY|PAT|AUTH))(_|$)|((^|_|SSH)PASS|_PWD|WEBHOOK(_URL)?)$/i;
const POINTS_AT_SECRET =
  /_(FILE|PATH|DIR|URL|URI|SOCK|NAME|TYPE|METHOD|HOST|DOMAIN|ENDPOINT|ISSUER|PROVIDER|ID|\d+)$|^CACHE_|_CACHE_/i;

export function passwordIn(url: string): string[] {
  return /^[a-z][\w+.-]*:\/\/[^\s/:@]*:([^\s/@]{8,})@/i.exec(url)?.slice(1) ?? [];
}

export function secretsInEnvironment(environment: Record<string, string | undefined>): string[] {
  return Object.entries(environment).flatMap(([name, value = '']) => {
    const pointer = POINTS_AT_SECRET.test(name) && !/(TOKEN|SECRET|API_?KEY|PASSWORD)_\d+$|WEBHOOK_URL$/i.test(name);
    if (!SECRET_VARIABLE.test(name) || pointer) return passwordIn(value);
    const lines = value.split(/\r?\n/).map((line) => line.trim());
    const isPath = (line: string): boolean => /^((\/|~\/|\.\/)[a-z._][\w.-]*\/|[A-Za-z]:\\)/.test(line);
    // A plain word, such as the usual password of a test database, would match ordinary code.
    return lines.filter((line) => line.length >= 8 && !isPath(line) && !/^-----|^[a-z]{1,12}$/i.test(line));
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
