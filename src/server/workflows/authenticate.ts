import { identify } from '../features/identity/identify.ts';
import type { Services } from '../features/services.ts';
import { signInRequired } from '../infra/errors.ts';
import type { Authenticate } from '../infra/http/mount-routes.ts';
import { admit } from './team/admit.ts';

export function authenticator(services: Services): Authenticate {
  return async (request, reply, route) => {
    const session = await identify(services, request, reply);
    if (!session) throw signInRequired();
    const { role, ...workspace } = await admit(services, session.userId, request, route);
    return { userId: session.userId, sessionId: session.id, workspace, role };
  };
}
