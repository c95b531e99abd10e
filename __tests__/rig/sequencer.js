const ORDER = ['exhaustive', 'scenarios', 'command'];

function rank({ path }) {
  const index = ORDER.findIndex((folder) => path.split(/[\\/]/).at(-2) === folder);
  return index < 0 ? ORDER.length : index;
}

/** Starts the slow files first. With no timings cached, jest goes by size and leaves the slowest to run alone at the end. */
export default class SlowFirst {
  sort(tests) {
    return tests.toSorted((a, b) => rank(a) - rank(b));
  }

  cacheResults() {}
}
