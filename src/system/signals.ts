const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work` with our own death by signal put off, so that it can clean up. */
export async function catchingSignals<T>(work: (signalled: Promise<NodeJS.Signals>) => Promise<T>): Promise<T> {
  let listener: (signal: NodeJS.Signals) => void = () => undefined;
  const signalled = new Promise<NodeJS.Signals>((resolve) => (listener = resolve));
  for (const signal of STOP_SIGNALS) process.on(signal, listener);
  try {
    return await work(signalled);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, listener);
  }
}
