import { SHARE } from '../../domain/site/share-target.ts';
import { storedToken, watchToken } from './token.ts';

/** Empties every cache, the service worker's too, when a session ends in any way and in any tab. A share stays, since it may be waiting for a login. */
export function forgetCachesWithSession(): void {
  if (!('caches' in window)) return;
  const forget = () => {
    if (storedToken() !== null) return;
    caches
      .keys()
      .then((names) =>
        Promise.all(names.filter((name) => name !== SHARE.cache).map((name) => caches.delete(name))),
      )
      .catch(() => {});
  };
  forget();
  watchToken(forget);
}
