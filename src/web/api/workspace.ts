import { isRole, LAST_OPENED, type MemberRole } from '../../domain/team/roles.ts';
import { storedToken } from './token.ts';

// Under the prefix of stored state, so that logging out forgets them.
const CHOSEN = 'chapisha:workspace';
const FIRST = 'chapisha:first-workspace';
const ROLE = 'chapisha:role';

let hasLeftWorkspace = false;

/** The workspace of this tab. A new tab starts in the one that this browser last chose. */
export function tabWorkspace(): string | null {
  return sessionStorage.getItem(CHOSEN) ?? localStorage.getItem(CHOSEN);
}

export function pinWorkspace(id: string): void {
  sessionStorage.setItem(CHOSEN, id);
  localStorage.setItem(CHOSEN, id);
  if (!localStorage.getItem(FIRST)) localStorage.setItem(FIRST, id);
}

/** The user's role in this tab's workspace, as this browser last heard it. */
export function keptRole(): MemberRole | undefined {
  const kept = localStorage.getItem(`${ROLE}:${tabWorkspace()}`) ?? '';
  return isRole(kept) ? kept : undefined;
}

export function keepRole({ id, role }: { id: string; role: MemberRole }): void {
  localStorage.setItem(`${ROLE}:${id}`, role);
}

/** A link in a mail names its workspace. Otherwise the tab holds on to its own, whatever other tabs choose. */
export function settleTabWorkspace(): void {
  const address = new URL(location.href);
  const named = address.searchParams.get('workspace');
  const id = named && /^[\da-f-]{36}$/.test(named) ? named : tabWorkspace();
  if (id) sessionStorage.setItem(CHOSEN, id);
  if (named === null) return;
  address.searchParams.delete('workspace');
  history.replaceState(history.state, '', address);
}

/** Loads the page anew, so that nothing of the last workspace stays on screen or in memory. */
export function switchWorkspace(id: string, path = '/dashboard'): void {
  pinWorkspace(id);
  hasLeftWorkspace = true;
  location.assign(path);
}

export function leaveTabWorkspace(): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(CHOSEN);
  hasLeftWorkspace = true;
  location.assign('/workspaces');
}

/** Back can bring a page out of memory, showing one workspace or login while its calls go to another. */
export function reloadOnReturnFromElsewhere(): void {
  let leftAs: string | undefined;
  addEventListener('pagehide', () => (leftAs = hasLeftWorkspace ? undefined : caller()));
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted || leftAs === caller()) return;
    document.body.hidden = true;
    location.reload();
  });
}

const caller = () => `${storedToken()} ${tabWorkspace()}`;

/** Keeps each workspace's drafts apart. What was typed before any was known belongs to the first. */
export function workspaceSuffix(): string {
  const id = tabWorkspace();
  return id === null || id === localStorage.getItem(FIRST) ? '' : `:${id}`;
}

/** For an address that the browser fetches itself, and so without our header. */
export function inTabWorkspace(path: string): string {
  return `${path}${path.includes('?') ? '&' : '?'}workspace=${tabWorkspace() ?? LAST_OPENED}`;
}
