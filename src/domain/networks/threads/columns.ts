import { networkColumns } from '../columns.ts';
import { THREADS_REPLIERS } from './rules.ts';

export const threadsColumns = networkColumns({
  columns: {
    threadsRepliers: {
      label: 'who may reply',
      headings: 'threadsreplycontrol threadswhomayreply threadswhocanreply',
    },
  },
  read: ({ text, privacy }) => ({
    // The row's general "Privacy" is about who sees a post, so it must not stand in for an empty cell.
    whoMayReply: text('threadsRepliers') ? privacy('threadsRepliers', THREADS_REPLIERS) : undefined,
  }),
});
