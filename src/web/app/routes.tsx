import { Navigate, useLocation } from 'react-router';
import { findPage, PAGES, REDIRECTS, type PagePath } from '../../domain/site/pages.ts';
import { RequireLogin } from './require-login.tsx';
import { RequireRole } from './require-role.tsx';
import { SCREENS } from './screens.tsx';
import { Shell } from './shell.tsx';

export function AppRoutes() {
  return (
    <Shell>
      <OpenPage />
    </Shell>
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
  if (PAGES[path] === 'public') return SCREENS[path].element();
  return (
    <RequireLogin>
      <RequireRole>{SCREENS[path].element()}</RequireRole>
    </RequireLogin>
  );
}
