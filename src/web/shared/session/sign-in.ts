import { SHARE } from '../../../domain/site/share-target.ts';
import { api } from '../../api/client.ts';
import { sessionChanges, storeToken } from '../../api/token.ts';
import { keepRole, pinWorkspace } from '../../api/workspace.ts';
import { claimStoredState, forgetStoredState } from '../../ui/stored-state.ts';
import { tellServerOfLogout } from './owed-logout.ts';

let loggedOut = false;
const exchanges = new Map<string, Promise<void>>();

export async function signIn(token: string): Promise<void> {
  loggedOut = false;
  storeToken(token);
  sessionChanges.notify();
  const [profile, { current, workspaces }] = await Promise.all([
    api('GET /api/auth/profile'),
    api('GET /api/workspaces'),
  ]);
  claimStoredState(profile.id);
  // Claiming may have cleared the stored workspace, which the shell already shows.
  pinWorkspace(current);
  workspaces.forEach(keepRole);
}

/** Leaves at once, even with no signal. */
export function signOut(): void {
  tellServerOfLogout();
  forgetSession();
}

/** Clears this browser of a session that has ended. */
export function forgetSession(): void {
  loggedOut = true;
  storeToken(null);
  sessionChanges.notify();
  forgetStoredState();
  if ('caches' in window) caches.delete(SHARE.cache).catch(() => {});
}

/** After a logout, unlike a session that ran out, the next login does not return to the page that was open. */
export const leftOnPurpose = () => loggedOut;

/** Trades the code of a network's return for this browser's session. A bad code changes nothing. */
export function exchangeReturnCode(code: string): Promise<void> {
  const exchange =
    exchanges.get(code) ??
    api('POST /api/auth/exchange', { body: { code } }).then(
      ({ token }) => storeToken(token),
      () => {},
    );
  exchanges.set(code, exchange);
  return exchange;
}
