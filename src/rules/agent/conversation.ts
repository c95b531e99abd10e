interface RunFacts {
  failed: boolean;
  replied: boolean;
  /** A limit or a refused key explains the failure. */
  explained: boolean;
}

/** A restored conversation that the agent or its model rejects would fail every later pass too. */
export const givesUpConversation = ({ failed, replied, explained }: RunFacts): boolean =>
  failed && !replied && !explained;
