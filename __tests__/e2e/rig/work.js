const ADD = 'export const add = (a, b) => a + b;';
const DOUBLE = 'export const double = (a) => 2 * a;';
const SQUARE = 'export const square = (a) => a * a;';

// The work in three parts: what the agent runs, and what that changes.
export const firstPart = {
  commands: [
    `echo '${ADD}' > add.js`,
    'git commit --quiet --all --message "Mend add" --message "It gave 0 for every sum."',
    'rm obsolete.js',
    'echo "Sums." > README.md',
  ],
  changes: { 'add.js': `${ADD}\n`, 'obsolete.js': null, 'README.md': 'Sums.\n' },
};
export const secondPart = { commands: [`echo '${DOUBLE}' > double.js`], changes: { 'double.js': `${DOUBLE}\n` } };
export const lastPart = { commands: [`echo '${SQUARE}' > square.js`], changes: { 'square.js': `${SQUARE}\n` } };

export const MANIFEST = { '.checkpoint/checkpoint.json': expect.any(String) };

/** The first part's commit, as `keep-commits` stores it: the series, and the file's content under its blob's id. */
export const KEPT_COMMIT = {
  '.checkpoint/commits/series.json': expect.stringContaining('It gave 0 for every sum.'),
  '.checkpoint/commits/d0f87bf2ef282c7a997d8c88e5d2539bbfe562db': `${ADD}\n`,
};

/** The fields of a notice's hidden marker. */
export const markerOf = ({ body }) => JSON.parse(/<!-- checkpoint-resume (.*) -->/.exec(body)[1]);
