/**
 * How the web app's code is grouped into files, since each costs a request and small ones compress badly.
 * A group also takes what its modules import, unless an earlier group has it.
 */
export const codeSplitting = {
  groups: [
    { name: 'startup', tags: ['$initial'] },
    // These two come first, so that the login and landing pages need none of the later groups.
    { name: 'forms', test: /ui[\\/](?:page|fields|password-field)\.tsx/ },
    {
      name: 'basics',
      test: /icons[\\/]check\.m?js|network-icons?\.tsx|text[\\/]words\.ts|billing[\\/]payment\.ts/,
    },
    { name: 'queries', test: /useMutation\.js|with-queries\.tsx/ },
    { name: 'member', test: /app[\\/](?:loaders\.ts|member-shell\.tsx)/ },
    { name: 'common', test: /lucide-react|src[\\/]web[\\/]/, minShareCount: 10 },
  ],
};
