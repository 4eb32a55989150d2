import { SCOPES } from '../../../domain/team/scopes.ts';
import { AppError, signInRequired } from '../../infra/errors.ts';
import type { Authenticate } from '../../mount-routes.ts';
import { identify } from '../identity/identify.ts';
import { isOperator } from '../identity/operators/operators.ts';
import type { Services } from '../services.ts';
import { admit } from './admit.ts';

export function authenticator(services: Services): Authenticate {
  return async (request, reply, route) => {
    const session = await identify(services, request, reply);
    if (!session) throw signInRequired();
    if (route.access === 'admin' && !(await isOperator(services.db, session.userId)))
      throw new AppError(403, 'operators_only', 'Only an operator of this site can do that.');
    const { role, ...workspace } = await admit(services, session, request, route);
    return {
      session,
      actor: { workspace, userId: session.userId, role, via: { kind: 'session' }, scopes: SCOPES },
    };
  };
}
