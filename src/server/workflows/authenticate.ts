import { identify } from '../features/identity/identify.ts';
import type { Services } from '../features/services.ts';
import { currentWorkspace } from '../features/workspaces/workspaces.ts';
import { signInRequired } from '../infra/errors.ts';
import type { Authenticate } from '../infra/http/mount-routes.ts';

export function authenticator(services: Services): Authenticate {
  return async (request, reply) => {
    const session = await identify(services, request, reply);
    if (!session) throw signInRequired();
    return {
      userId: session.userId,
      sessionId: session.id,
      workspace: await currentWorkspace(services.db, session.userId),
    };
  };
}
