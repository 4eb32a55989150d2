import { approvalNotices } from './features/approvals/notices.ts';
import { connectLinkNotices } from './features/channels/notices.ts';
import type { EventReader } from './features/events/read-events.ts';
import { publishingNotices } from './features/publishing/notices.ts';

/** Everything that reacts to events. */
export const EVENT_READERS: EventReader[] = [publishingNotices, approvalNotices, connectLinkNotices];
