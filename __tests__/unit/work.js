// Builders for changes. A file's content stands in for its id.

export const entry = (content) => ({ mode: '100644', id: content });
export const added = (path, content = `new ${path}`) => ({ path, after: entry(content) });
export const edited = (path, content = `edited ${path}`) => ({ ...added(path, content), before: entry(`old ${path}`) });
export const deleted = (path) => ({ path, before: entry(`old ${path}`) });
export const leftOut = (path, reason = 'too-large') => ({ path, reason });
/** Named like credentials, and never staged. */
export const UNSTAGED_ENV = { path: '.env', reason: 'secret-name', optional: true };

export const workOf = (more) => ({
  base: 'base',
  changes: [],
  omissions: [],
  inherited: [],
  elsewhere: [],
  unsettled: [],
  ...more,
});
