import { stopReadingDeleted } from './features/analytics/collector/stop-reading.ts';
import { automaticAnswers } from './features/answers/answer-automatically.ts';
import { approvalNotices } from './features/approvals/notices.ts';
import { connectLinkNotices } from './features/channels/notices.ts';
import type { EventReader } from './features/events/read-events.ts';
import { inboxNotices } from './features/inbox/notices.ts';
import { commentsFollowPosts } from './features/inbox/store/posts.ts';
import { publishingNotices } from './features/publishing/notices.ts';
import { webhookEvents } from './features/webhooks/queue-messages.ts';

/** Everything that reacts to events. */
export const EVENT_READERS: EventReader[] = [
  automaticAnswers,
  publishingNotices,
  approvalNotices,
  connectLinkNotices,
  stopReadingDeleted,
  commentsFollowPosts,
  inboxNotices,
  webhookEvents,
];
