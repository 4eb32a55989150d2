import type { Permission } from '../../../contract/route.ts';
import { mayChange } from '../../../domain/posts/approval.ts';
import { isRole, ROLE_WORDS, roleAllows, type MemberRole } from '../../../domain/team/roles.ts';
import { scopesAllow, type Scope } from '../../../domain/team/scopes.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError } from '../../infra/errors.ts';
import { isOperator } from '../identity/operators/operators.ts';
import type { Actor, UserActor } from './actor.ts';

/** Refuses an actor who lacks the role or the scope that a route of the contract states. */
export async function authorize(
  db: Db,
  actor: UserActor,
  { access, scope = 'session-only' }: Permission,
): Promise<void> {
  if (access === 'admin' && !(await isOperator(db, actor.userId)))
    throw new AppError(403, 'operators_only', 'Only an operator of this site can do that.');
  if (isRole(access)) requireRole(actor, access);
  if (scope !== 'session-only') requireScope(actor, scope);
  else if (actor.via.kind !== 'session')
    throw new AppError(
      403,
      'session_only',
      'No key can do this. It needs someone who has logged in with their password.',
    );
}

function requireRole({ role, workspace }: Actor, least: MemberRole): void {
  if (roleAllows(role, least)) return;
  const message = `Only ${ROLE_WORDS[least].a} can do this. In ${workspace.name} you are ${ROLE_WORDS[role].a}.`;
  throw new AppError(403, 'role', message);
}

/** `doing` begins the refusal's sentence, such as "Scheduling a post". */
export function requireScope(actor: Actor, scope: Scope, doing = 'This'): void {
  if (!scopesAllow(actor.scopes, scope))
    throw new AppError(403, 'scope', `${doing} needs the "${scope}" scope.`);
}

export function requireOwn(actor: Actor, what: string, authorId: string | null): void {
  if (!mayChange(actor, authorId))
    throw new AppError(403, 'not_yours', `A contributor can change only their own ${what}.`);
}
