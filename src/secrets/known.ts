import { SecretValues } from './values.ts';

/** The secret values that this process has learnt so far. */
export class KnownSecrets {
  private readonly plain = new Set<string>();
  private encoded = new SecretValues([]);

  get values(): SecretValues {
    return this.encoded;
  }

  add(values: readonly string[]): void {
    const before = this.plain.size;
    for (const value of values) this.plain.add(value);
    if (this.plain.size > before) this.encoded = new SecretValues([...this.plain]);
  }

  readonly redact = (text: string): string => this.encoded.redact(text);
}
