/**
 * How the web app's code is grouped into files, since each costs a request and small ones compress badly.
 * A group also takes what its modules import, unless an earlier group has it.
 */
export const codeSplitting = {
  groups: [
    { name: 'startup', tags: ['$initial'] },
    { name: 'renderer', test: /node_modules[\\/](?:react-dom|scheduler)[\\/]/ },
    // These two come first, so that the login and landing pages need none of the later groups.
    { name: 'forms', test: /ui[\\/](?:page|fields|password-field)\.tsx/ },
    sharedCodeOf(['landing', 'calendar'], 'basics'),
    { name: 'queries', test: /useMutation\.js|with-queries\.tsx/ },
    { name: 'member', test: /app[\\/](?:loaders\.ts|member-shell\.tsx)/ },
    // Without these, each of the two pages would wait for some twenty tiny files.
    sharedCodeOf(['calendar'], 'common'),
    sharedCodeOf(['dashboard'], 'cards'),
    // The previews each import one network's rules, which would otherwise split these into several files.
    { name: 'rules', test: /domain[\\/]networks[\\/]rules\.ts/ },
    sharedCodeOf(['compose', 'post-creation'], 'writing', ['register']),
  ],
};

/** A group of the shared modules that each of these pages imports, directly or not, and none of `others`. */
function sharedCodeOf(pages, group, others = []) {
  function name(id, graph) {
    const users = new Set([id]);
    for (const user of users)
      for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
    const files = [...users].map((user) => user.replaceAll('\\', '/'));
    const isUsedBy = (page) => files.some((file) => file.endsWith(`/pages/${page}.tsx`));
    return pages.every(isUsedBy) && !others.some(isUsedBy) ? group : null;
  }
  return { name, debugName: group, minShareCount: 2 };
}
