/** The commits that HEAD has and `base` lacks, oldest first, by all that a replay must keep. */
export function commitsOf(job, base = 'origin/main') {
  const format = '--format=%x01%an <%ae> %ai%x00%B%x00';
  const log = job.git('log', '--reverse', '--topo-order', '--numstat', '--summary', format, `${base}..HEAD`);
  return log
    .split('\x01')
    .slice(1)
    .map((entry) => {
      const [author, message, change] = entry.split('\0');
      return { author, message, change: change.trim() };
    });
}

export const subjectsOf = (job, base) => commitsOf(job, base).map(({ message }) => message.split('\n')[0]);

export const statusOf = (job) => job.git('status', '--porcelain', '--untracked-files=all');

/** The message of every commit that any ref of the remote reaches. */
export const pushedMessages = ({ repository }) => repository.git('log', '--all', '--format=%B');
