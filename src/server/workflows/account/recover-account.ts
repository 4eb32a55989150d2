import { resetPassword } from '../../features/identity/change-password.ts';
import { revokeKeysOf } from '../../features/keys/keys.ts';
import type { Services } from '../../features/services.ts';
import { switchOffWebhooksOf } from '../../features/webhooks/webhooks.ts';
import { lockWorkspacesOf } from '../../features/workspaces/lock-workspace.ts';

/** A reset is how an owner takes an account back, so the keys and webhooks of whoever had it must end too. */
export const recoverAccount = (outer: Services, token: string, password: string) =>
  resetPassword(outer, token, password, async (services, userId) => {
    await lockWorkspacesOf(services.db, userId);
    await revokeKeysOf(services, userId);
    await switchOffWebhooksOf(services, userId);
  });
