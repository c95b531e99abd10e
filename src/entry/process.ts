/** Node exits with 0 when it has nothing left to wait for, even if `work` is unfinished. That must not look like success. */
export function runProcess(work: () => Promise<void>): void {
  const stalled = (): never => {
    throw new Error('The work stalled before it was done. This is a bug in Checkpoint Resume. Please report it.');
  };
  process.once('beforeExit', stalled);
  void work().finally(() => process.off('beforeExit', stalled));
}
