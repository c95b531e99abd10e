import { LIMITS } from '../../core/limits.ts';
import { badInput } from '../../core/problem.ts';
import { code } from '../../core/quote.ts';
import { ID_PATTERN } from '../../format/journal-record.ts';
import { looksSecret } from '../../secrets/scan.ts';
import { secretsInEnvironment, SecretValues } from '../../secrets/values.ts';
import { type OpenPass, recordedSecrets } from '../state/files.ts';

export interface Wording {
  text?: string;
  evidence?: string;
}

/** Everything in the journal is pushed, so nothing that looks like a secret goes in. */
export async function refuseSecrets({ files }: OpenPass, ...texts: (string | undefined)[]): Promise<void> {
  if (
    await looksSecret(
      texts.join('\n'),
      new SecretValues([...recordedSecrets(files), ...secretsInEnvironment(process.env)]),
    )
  ) {
    throw badInput(
      'That text looks like it holds a secret, and it would be pushed. Say where the value is kept instead.',
    );
  }
}

export function requireLine(what: string, text: string | undefined): void {
  if (text === undefined) return;
  if (text.trim() === '') throw badInput(`The ${what} is empty. Say it in one line.`);
  if (/[\r\n]/.test(text)) throw badInput(`The ${what} must be one line. Put details in a file and name the file.`);
  if (text.length > LIMITS.evidenceCharacters) {
    throw badInput(
      `The ${what} is over ${LIMITS.evidenceCharacters} characters. Put details in a file and name the file.`,
    );
  }
}

export async function requireWording(open: OpenPass, id: string, { text, evidence }: Wording): Promise<void> {
  await refuseSecrets(open, id, text, evidence);
  if (!ID_PATTERN.test(id) || id.includes('..')) {
    throw badInput(
      `${code(id)} cannot be an id. Use up to 100 letters, digits, dots, dashes, colons or underscores, and no path.`,
    );
  }
  requireLine('description or reason', text);
  requireLine('evidence', evidence);
  if (evidence && /(^|[\s/\\])\.\.[/\\]/.test(evidence)) {
    throw badInput('The evidence holds a path that goes up with `..`. Name files from the root of the checkout.');
  }
}
