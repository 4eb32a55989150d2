import { lazy } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { RequireLogin } from './require-login.tsx';
import { Shell } from './shell.tsx';

const Login = lazy(() => import('../pages/login.tsx'));
const Register = lazy(() => import('../pages/register.tsx'));
const Platforms = lazy(() => import('../pages/platforms.tsx'));
const PostCreation = lazy(() => import('../pages/post-creation.tsx'));
const Gallery = lazy(() => import('../pages/gallery.tsx'));
const Scheduler = lazy(() => import('../pages/scheduler.tsx'));
const NotFound = lazy(() => import('../pages/not-found.tsx'));

export function AppRoutes() {
  const { search } = useLocation();
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<Navigate to="/dashboard" replace />} />
        <Route path="login" element={<Login />} />
        <Route path="register" element={<Register />} />
        <Route path="manage-platforms" element={<Navigate to={`/manageplatforms${search}`} replace />} />
        <Route element={<RequireLogin />}>
          <Route path="dashboard" element={<Navigate to="/post-scheduler" replace />} />
          <Route path="manageplatforms" element={<Platforms />} />
          <Route path="ai-post-creation" element={<PostCreation />} />
          <Route path="media-gallery" element={<Gallery />} />
          <Route path="post-scheduler" element={<Scheduler />} />
        </Route>
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
  );
}
