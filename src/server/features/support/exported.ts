import { exported } from '../../infra/db/exported.ts';
import { auditEntries, chatMessages, contactMessages, contactReplies, operators } from './tables.ts';

export const supportExported = [
  exported(auditEntries, ['position', 'at', 'actor', 'userId', 'action', 'reason'], {}),
  exported(
    chatMessages,
    ['position', 'userId', 'author', 'text', 'sendKey', 'waiting', 'readAt', 'mailAt', 'createdAt'],
    {},
  ),
  exported(
    contactMessages,
    ['id', 'userId', 'level', 'name', 'email', 'subject', 'message', 'waiting', 'createdAt'],
    {},
  ),
  exported(contactReplies, ['position', 'messageId', 'text', 'createdAt'], {}),
  exported(operators, ['userId', 'since', 'untilLive', 'seenAt'], {}),
];
