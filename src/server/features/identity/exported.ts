import { exported } from '../../infra/db/exported.ts';
import { auditEntries, operators } from './operators/tables.ts';
import { consents, emailLinks, passwordResets, sessions, users } from './tables.ts';

export const identityExported = [
  exported(consents, ['id', 'userId', 'topic', 'given', 'wording', 'source', 'createdAt'], {}),
  exported(emailLinks, ['userId', 'email', 'expiresAt'], { tokenHash: 'A hash' }),
  exported(passwordResets, ['userId', 'expiresAt'], { tokenHash: 'A hash' }),
  exported(
    sessions,
    ['id', 'userId', 'createdAt', 'lastSeenAt', 'device', 'currentWorkspaceId', 'returnCodeExpiresAt'],
    { tokenHash: 'A hash', returnCodeHash: 'A hash' },
  ),
  exported(
    users,
    ['id', 'fullName', 'username', 'email', 'emailState', 'company', 'role', 'mailTopics', 'createdAt'],
    { passwordHash: 'A hash' },
  ),
  exported(auditEntries, ['position', 'at', 'actor', 'userId', 'action', 'reason'], {}),
  exported(operators, ['userId', 'since', 'untilLive', 'seenAt'], {}),
];
