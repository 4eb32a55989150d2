import { exported } from '../../infra/db/exported.ts';
import { chatMessages, contactMessages, contactReplies } from './tables.ts';

export const supportExported = [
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
];
