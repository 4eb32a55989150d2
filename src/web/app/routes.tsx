import { Navigate, Route, Routes, useLocation } from 'react-router';
import { PAGES, REDIRECTS, type PagePath } from '../../domain/site/pages.ts';
import { RequireLogin } from './require-login.tsx';
import { RequireRole } from './require-role.tsx';
import { SCREENS } from './screens.tsx';
import { Shell } from './shell.tsx';

export function AppRoutes() {
  const { search } = useLocation();
  return (
    <Routes>
      <Route element={<Shell />}>
        {routesFor('public')}
        <Route element={<RequireLogin />}>
          <Route element={<RequireRole />}>{routesFor('user')}</Route>
        </Route>
        {Object.entries(REDIRECTS).map(([from, to]) => (
          <Route key={from} path={from} element={<Navigate to={to + search} replace />} />
        ))}
        <Route path="*" element={SCREENS['*'].element()} />
      </Route>
    </Routes>
  );
}

function routesFor(access: (typeof PAGES)[PagePath]) {
  return (Object.keys(PAGES) as PagePath[])
    .filter((path) => PAGES[path] === access)
    .map((path) => <Route key={path} path={path} element={SCREENS[path].element()} />);
}
