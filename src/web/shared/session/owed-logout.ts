import { api, isRefusal } from '../../api/client.ts';
import { storedToken } from '../../api/token.ts';

// Outside the prefix of stored state, which a logout deletes.
const OWED = 'logout-owed';

/** Ends the session on the server, now or when it can next be reached. Until then its cookie still works. */
export function tellServerOfLogout(): void {
  localStorage.setItem(OWED, 'yes');
  api('POST /api/auth/logout').then(settle, (error: unknown) => isRefusal(error) && settle());
}

export function retryOwedLogout(): void {
  void retry();
  addEventListener('online', () => void retry());
}

async function retry(): Promise<void> {
  if (localStorage.getItem(OWED) === null) return;
  // A new login has replaced the cookie.
  if (storedToken() !== null) return settle();
  const xsrf = /(?:^|; )XSRF-TOKEN=([^;]*)/.exec(document.cookie)?.[1] ?? '';
  const answer = await fetch('/api/auth/logout', { method: 'POST', headers: { 'x-xsrf-token': xsrf } }).catch(
    () => undefined,
  );
  if (answer && answer.status < 500) settle();
}

function settle(): void {
  localStorage.removeItem(OWED);
}
