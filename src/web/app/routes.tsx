import { Suspense, useDeferredValue, useEffect } from 'react';
import { Navigate, NavigationType, useLocation, useNavigationType } from 'react-router';
import { findPage, PAGES, REDIRECTS, type PagePath } from '../../domain/site/pages.ts';
import { Loading } from '../ui/states.tsx';
import { RequireLogin } from './require-login.tsx';
import { SCREENS, startLoader } from './screens.tsx';
import { Shell } from './shell.tsx';

export function AppRoutes() {
  return (
    <Shell>
      <PageAfterTap />
    </Shell>
  );
}

/**
 * The shell mounts it anew for each page. After a tap on a link, the bars are painted first and the page
 * next, so that a slow phone answers at once.
 */
function PageAfterTap() {
  const isDrawn = useDeferredValue(true, useNavigationType() !== NavigationType.Push);
  useEffect(() => void startLoader('startCalls').catch(() => {}), []);
  return (
    <Suspense fallback={<Loading label="Loading..." />}>{isDrawn ? <OpenPage /> : <Opening />}</Suspense>
  );
}

/** Stays until the page's code is here. Most pages come before its spinner shows. */
function Opening() {
  return (
    <div className="min-h-dvh animate-[unseen_0.3s]">
      <Loading label="Loading..." />
    </div>
  );
}

/** Finds the page as the server and the service worker do. */
function OpenPage() {
  const { pathname, search } = useLocation();
  const found = findPage(pathname);
  if (!found) return SCREENS['*'].element();
  const redirect = REDIRECTS[found];
  if (redirect) return <Navigate to={redirect + search} replace />;

  const path = found as PagePath;
  const page = SCREENS[path].element();
  return PAGES[path] === 'user' ? <RequireLogin>{page}</RequireLogin> : page;
}
