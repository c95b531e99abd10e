import { createHash } from 'node:crypto';

/** Seeded choices. The seed fixes what is tried; where a kill lands also depends on the machine's timing. */
export class Dice {
  #throws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  /** From 0 up to, but not including, 1. */
  fraction() {
    return createHash('sha256').update(`${this.seed}#${this.#throws++}`).digest().readUInt32BE() / 2 ** 32;
  }

  chance(odds) {
    return this.fraction() < odds;
  }

  below(limit) {
    return Math.floor(this.fraction() * limit);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Dice whose use does not shift these. */
  fork(name) {
    return new Dice(`${this.seed}/${name}`);
  }
}
