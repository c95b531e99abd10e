import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { type Started, started } from './spawn.ts';

const STDERR_KEPT = 16_000;

export interface RelayOptions {
  env: Record<string, string>;
  /** What becomes of our own standard input: handed over, copied after `input`, or kept from the program. */
  stdin: 'inherit' | 'copy' | 'withhold';
  input?: string;
  keepStderr?: boolean;
}

/** Passes a stream on to our standard error. What it gives is for when the program has ended. */
function tailOf(stream: Readable | null): () => Promise<string> {
  if (!stream) return () => Promise.resolve('');
  let tail = Buffer.alloc(0);
  const closed = new Promise((resolve) => stream.once('close', resolve));
  stream.on('data', (chunk: Buffer) => {
    process.stderr.write(chunk);
    tail = Buffer.concat([tail, chunk]).subarray(-STDERR_KEPT);
  });
  return async () => {
    // A process that escaped may hold the stream open.
    await Promise.race([closed, sleep(1000, undefined, { ref: false })]);
    return tail.toString();
  };
}

/** Starts programs one after another, each as a group's leader. Each can be given our standard input from its start. */
export class Relay {
  private read?: Buffer[];
  private readonly pipes: (Readable | null)[] = [];

  private copyInput(to: Writable): void {
    for (const chunk of this.read ?? []) to.write(chunk);
    if (!this.read) {
      const read: Buffer[] = (this.read = []);
      this.pipes.push(process.stdin.on('data', (chunk: Buffer) => read.push(chunk)));
    }
    if (process.stdin.readableEnded) to.end();
    else process.stdin.pipe(to);
  }

  async start(
    [program = '', ...args]: readonly string[],
    { env, stdin, input, keepStderr }: RelayOptions,
  ): Promise<Started & { stderr: () => Promise<string> }> {
    const child = spawn(program, args, {
      stdio: [stdin === 'inherit' && !input ? 'inherit' : 'pipe', 'inherit', keepStderr ? 'pipe' : 'inherit'],
      detached: process.platform !== 'win32',
      env: { ...process.env, ...env },
    });
    this.pipes.push(child.stderr);
    const stderr = tailOf(child.stderr);
    const running = await started(child, program);
    // A program is free not to read its input.
    child.stdin?.on('error', () => undefined);
    if (input) child.stdin?.write(`${input}\n\n`);
    if (stdin === 'copy' && child.stdin) this.copyInput(child.stdin);
    else child.stdin?.end();
    return { ...running, stderr };
  }

  /** Lets go of the streams, which would keep this process alive. */
  close(): void {
    for (const pipe of this.pipes) pipe?.destroy();
  }
}
