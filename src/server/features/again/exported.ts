import { exported } from '../../infra/db/exported.ts';
import { repeats, showings, weekPlans } from './tables.ts';

export const againExported = [
  exported(repeats, ['id', 'workspaceId', 'postId', 'authorId', 'rule', 'problem', 'dueAt', 'createdAt'], {}),
  exported(showings, ['postId', 'workspaceId', 'sourceId', 'cause', 'slotAt'], {}),
  exported(
    weekPlans,
    [
      'workspaceId',
      'authorId',
      'enabled',
      'postsPerWeek',
      'channelIds',
      'draftedUntil',
      'runId',
      'lastRunId',
      'note',
      'owesNotice',
      'dueAt',
    ],
    {},
  ),
];
