import { parseEnv } from 'node:util';
import { fileName } from '../core/paths.ts';
import { hasGeneratedPart } from './placeholders.ts';
import { findShapes, keyLines } from './shapes.ts';
import { couldBeSecret, passwordIn, secretsInEnvironment } from './values.ts';

/** Under any other name a value must look generated, as these files are full of settings such as `TOKEN_HEADER`. */
const HOLDS_SECRET = /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|PWD|(API|ACCESS|SECRET|PRIVATE)_?KEY)$/i;
const PUBLISHED = /PUBLIC|PUBLISHABLE|ANON/i;
/** `name: value` or `name = value`, quoted or not, which covers JSON, YAML, TOML and INI. */
const PAIR =
  /(?<![\w-])([\w-]{1,100})["']?[ \t]*[:=][ \t]*(?:"((?:[^"\\\n]|\\.){0,8000})"|'([^'\n]*)'|([^\s"'[{]\S*))/g;
/** The same in every OpenSSH key of its kind. */
const OPENSSH_HEADER = 'b3BlbnNzaC1rZXktdjE';

export const isDotenv = (path: string): boolean => /^\.env\b|\.env$|^\.envrc$|^\.dev\.vars/i.test(fileName(path));

const captured = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, part = '']) => part);

function pairsIn(path: string, text: string): [name: string, value?: string][] {
  if (isDotenv(path)) return Object.entries(parseEnv(text));
  return [...text.matchAll(PAIR)].map(([, name = '', double, single, bare]) => [
    name.replace(/([a-z])([A-Z])/g, '$1_$2').replaceAll('-', '_'),
    double?.replace(/\\(["\\/])/g, '$1') ?? single ?? bare,
  ]);
}

function secretsInPairs(path: string, text: string): string[] {
  const allAreSecrets = /^secrets\./i.test(fileName(path));
  return pairsIn(path, text).flatMap(([name, value = '']) => {
    // Its lines are taken one by one.
    if (value.includes('PRIVATE KEY')) return [];
    if (HOLDS_SECRET.test(name)) return secretsInEnvironment({ SECRET: value });
    if (!hasGeneratedPart(value.replaceAll('-', '')) || PUBLISHED.test(name)) return passwordIn(value);
    return secretsInEnvironment({ [allAreSecrets && !/[./:]|-.*-/.test(value) ? 'SECRET' : name]: value });
  });
}

/** Formats that give their values no name. */
function unnamedValues(path: string, text: string): string[] {
  const name = fileName(path).toLowerCase();
  if (name.endsWith('netrc')) return captured(text, /\bpassword\s+"?([^\s"]+)/g);
  if (name === '.pgpass') return captured(text, /^(?!#)(?:[^:\n]*:){4}(\S+)/gm);
  if (name === '.htpasswd') return captured(text, /^[^:\n]*:(\S+)/gm);
  if (name === '.git-credentials') return text.split(/\s+/).flatMap(passwordIn);
  return isDotenv(path) ? [] : captured(text.trim(), /^([\w.+/-]+=*)$/g);
}

/** The values in a credentials file that must not turn up in another. */
export function secretsInCredentials(path: string, text: string): string[] {
  const shapes = findShapes(text).flatMap((shape) => (shape.includes('PRIVATE KEY') ? keyLines(shape) : shape));
  return [
    ...secretsInPairs(path, text),
    ...unnamedValues(path, text).filter(couldBeSecret),
    ...shapes.filter((shape) => !shape.startsWith(OPENSSH_HEADER)),
  ];
}
