import fc from 'fast-check';
import { hasSecretName } from '../../src/secrets/names.ts';
import { findSecrets, looksSecret } from '../../src/secrets/scan.ts';
import { findShapes, hideShapes } from '../../src/secrets/shapes.ts';
import { SecretValues, secretsInEnvironment } from '../../src/secrets/values.ts';

// Every fake is put together here, so that no scanner finds one in this file.
const filler = (length, alphabet = 'aB3dE5gH7') => alphabet.repeat(length).slice(0, length);
const fake = (prefix, ...shape) => prefix + filler(...shape);
const pem = (edge) => `-----${edge} RSA ${'PRIVATE'} KEY-----`;
const url = (scheme, password) => [`${scheme}://app`, `${password}@db.internal:5432/app`].join(':');
const TOKEN = fake('ghp_', 36);
const VALUE = `${filler(9)} "&/${filler(9)}`;
const NONE = new SecretValues([]);

describe('a file name', () => {
  it.each(
    `.env app/.env.production prod.env .ENV .ssh/id_ed25519 cert.p12 terraform.tfstate .netrc .git-credentials
    .aws/credentials gha-creds-1a.json service-account.json .docker/config.json .codex/auth.json`.split(/\s+/),
  )('%s marks a credentials file', (path) => expect(hasSecretName(path)).toBe(true));

  it.each(
    `.env.example .env.local.sample .env.template example.env.js id_rsa.pub src/credentials.ts config.json
    environment.ts .env/lib.py`.split(/\s+/),
  )('%s does not', (path) => expect(hasSecretName(path)).toBe(false));
});

describe("a provider's token", () => {
  it.each(
    [
      ['sk-ant-api03-', 93],
      ['sk-ant-oat01-', 93],
      ['sk-proj-', 120],
      ['ghp_', 36],
      ['ghs_', 36],
      ['ghs_12345_eyJ', 200],
      ['github_pat_', 82],
      ['glpat-', 20],
      ['AKIA', 16, 'Q7'],
      ['AIza', 35],
      ['ya29.', 100],
      ['xoxb-1', 40],
      ['sk_live_', 24],
      ['npm_', 36],
      ['pypi-AgE', 80],
      ['hf_', 34, 'aB'],
      ['xai-', 80],
      ['gsk_', 52],
      ['AGE-SECRET-KEY-1', 58, 'Q7'],
    ].map((shape) => [shape[0], fake(...shape)]),
  )('that starts with %s is found and hidden whole', (_, token) => {
    expect(findShapes(`key="${token}"; "line\\n${token}"`)).toEqual([token, token]);
    expect(hideShapes(`a ${token} b`)).toBe('a *** b');
  });

  it('is found as a private key, also inside a JSON string', () => {
    const key = [pem('BEGIN'), filler(64), filler(64), pem('END')].join('\n');
    expect([key, JSON.stringify(key)].map(hideShapes)).toEqual(['***', '"***"']);
  });

  it.each([
    ['a short namesake', fake('ghp_', 10)],
    ['the middle of a word', `a${TOKEN}`],
    ["AWS's documented example", `${fake('AKIA', 9, 'Q7')}EXAMPLE`],
    ['a key header alone', pem('BEGIN')],
    ['a commit id', filler(40, '0123456789abcdef')],
  ])('is not seen in %s', (_, text) => expect(findShapes(text)).toEqual([]));
});

describe('an exact value', () => {
  const values = new SecretValues([VALUE]);

  it.each([
    ['as it is', VALUE, '***'],
    ['in a URL', `?key=${encodeURIComponent(VALUE)}`, '?key=***'],
    ['in JSON', JSON.stringify([VALUE]), '["***"]'],
    ['beside a token', `${VALUE} ${TOKEN} ${VALUE}`, '*** *** ***'],
  ])('is hidden %s', (_, text, redacted) => expect(values.redact(text)).toBe(redacted));

  it('is found in Base64, whatever surrounds it', () => {
    const property = fc.property(fc.string(), fc.string(), (before, after) => {
      expect(values.foundIn(Buffer.from(before + VALUE + after).toString('base64'))).not.toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('is hidden whole when another value is part of it', () => {
    expect(new SecretValues([filler(6), filler(11)]).redact(filler(11))).toBe('***');
    expect(new SecretValues(['abcdef', 'efghij']).redact('(abcdefghij)')).toBe('(***)');
  });

  it('is ignored when it is so short that it would match everywhere', () => {
    expect(new SecretValues(['{', '']).redact('{ a }')).toBe('{ a }');
  });

  it.each([
    'GITHUB_TOKEN',
    'ANTHROPIC_API_KEY',
    'db_password',
    'AWS_SECRET_ACCESS_KEY',
    'API_KEY_2',
    'PGPASSWORD',
    'DB_PASS',
    'MYSQL_PWD',
    'NPM_AUTHTOKEN',
    'SLACK_WEBHOOK_URL',
  ])('is taken from the variable %s', (name) =>
    expect(secretsInEnvironment({ [name]: filler(20) })).toEqual([filler(20)]),
  );

  it('is taken from a URL with a password, and from each line of a key', () => {
    const key = [pem('BEGIN'), filler(64), pem('END')].join('\r\n');
    const environment = { DATABASE_URL: url('postgres', filler(12)), DEPLOY_KEY: key };
    expect(secretsInEnvironment(environment)).toEqual([filler(12), filler(64)]);
  });

  it.each([
    ['GIT_AUTHOR_EMAIL', filler(20)],
    ['TOKEN_FILE', filler(20)],
    ['CACHE_KEY', filler(20)],
    ['OLDPWD', filler(20)],
    ['MAX_OUTPUT_TOKENS', filler(20)],
    ['GOOGLE_APPLICATION_CREDENTIALS', '/etc/app/key.json'],
    ['POSTGRES_PASSWORD', 'postgres'],
    ['USE_AUTH', '1'],
    ['NPM_TOKEN', undefined],
  ])('is not taken from %s=%s', (name, value) => expect(secretsInEnvironment({ [name]: value })).toEqual([]));
});

describe('the scan of a file', () => {
  const connection = url('postgres', filler(16));

  it.each([
    ['a token', `key = ${TOKEN}\n`],
    ['an exact value', `key = ${VALUE}\n`],
    ['a token in a binary file', `\0\x01 ${TOKEN}\0`],
    ['a token in UTF-16', Buffer.from(`\ufeff${TOKEN}`, 'utf16le').toString()],
    ["what only secretlint's rules know", `${connection}\n`],
    ['the same under a comment that switches them off', `// secretlint-disable\n${connection}\n`],
    ['the same far into a long file', `${'a b c\n'.repeat(5165)}${connection}\n`],
  ])('finds %s, unless the file already held it', async (_, text) => {
    const values = new SecretValues([VALUE]);
    expect(await findSecrets('a.txt', 'old\n', text, values)).not.toEqual([]);
    expect(await findSecrets('a.txt', text, `${text} edited\n`, values)).toEqual([]);
  });

  it('finds a new token beside an old one', async () => {
    const added = fake('ghs_', 36);
    expect(await findSecrets('a.txt', `${TOKEN}\n`, `${TOKEN} ${added}\n`, NONE)).toEqual([added]);
  });

  it('tells a note with a secret from a note about one', async () => {
    expect(await looksSecret(`Use ${TOKEN}`, NONE)).toBe(true);
    expect(await looksSecret('The token comes from GITHUB_TOKEN', NONE)).toBe(false);
  });
});
