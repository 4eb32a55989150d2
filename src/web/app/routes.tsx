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
const Dashboard = lazy(() => import('../pages/dashboard.tsx'));
const Profile = lazy(() => import('../pages/profile.tsx'));
const ForgotPassword = lazy(() => import('../pages/forgot-password.tsx'));
const ResetPassword = lazy(() => import('../pages/reset-password.tsx'));
const Unsubscribe = lazy(() => import('../pages/unsubscribe.tsx'));
const NotFound = lazy(() => import('../pages/not-found.tsx'));

export function AppRoutes() {
  const { search } = useLocation();
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<Navigate to="/dashboard" replace />} />
        <Route path="login" element={<Login />} />
        <Route path="register" element={<Register />} />
        <Route path="forgot-password" element={<ForgotPassword />} />
        <Route path="reset-password/:token" element={<ResetPassword />} />
        <Route path="unsubscribe/:token" element={<Unsubscribe />} />
        <Route path="manage-platforms" element={<Navigate to={`/manageplatforms${search}`} replace />} />
        <Route path="calendar" element={<Navigate to="/post-scheduler" replace />} />
        <Route path="analytics" element={<Navigate to="/dashboard" replace />} />
        <Route element={<RequireLogin />}>
          <Route path="dashboard" element={<Dashboard />} />
          <Route path="profile" element={<Profile />} />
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
