import { randomBytes } from 'node:crypto';

type Kind = 'key' | 'code' | 'access' | 'refresh';

/** The prefix lets scanners find a leaked one, and tells it from a session's token. */
export const newSecret = (kind: Kind) => `chapisha_${kind}_${randomBytes(24).toString('hex')}`;

export const isSecretOf = (kind: Kind, token: string | undefined): token is string =>
  token?.startsWith(`chapisha_${kind}_`) ?? false;
