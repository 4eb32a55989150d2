import { CalendarClock, Images, LogIn, LogOut, Menu, Plug, Sparkles, UserPlus, X } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Link, NavLink, useLocation, useNavigate } from 'react-router';
import { useToken } from '../api/token.ts';
import { signOut } from '../features/account/session.ts';
import { Logo } from '../ui/logo.tsx';

const Bell = lazy(() => import('../features/notifications/bell.tsx'));

const SIGNED_IN = [
  { to: '/manageplatforms', label: 'My Platforms', Icon: Plug },
  { to: '/ai-post-creation', label: 'AI Post Creation', Icon: Sparkles },
  { to: '/media-gallery', label: 'Gallery', Icon: Images },
  { to: '/post-scheduler', label: 'Scheduler', Icon: CalendarClock },
];
const SIGNED_OUT = [
  { to: '/login', label: 'Login', Icon: LogIn },
  { to: '/register', label: 'Register', Icon: UserPlus },
];

const ITEM =
  'flex min-h-11 w-full items-center gap-3 rounded-xl px-3 font-semibold whitespace-nowrap text-muted hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent lg:text-sm';

export function NavBar() {
  const signedIn = useToken() !== null;
  const navigate = useNavigate();
  // Open for one visit to one page, so that following any link closes it.
  const { key } = useLocation();
  const [openOn, setOpenOn] = useState<string>();
  const isOpen = openOn === key;

  function logOut() {
    signOut();
    void navigate('/login');
  }

  return (
    <header className="sticky top-0 z-30 border-b border-line bg-page">
      <nav
        aria-label="Main"
        className="mx-auto flex max-w-6xl flex-wrap items-center justify-between px-4 sm:px-6"
      >
        <Link to="/" className="flex h-16 items-center rounded-xl">
          <Logo />
        </Link>
        {signedIn && (
          <div className="ml-auto lg:order-last lg:ml-3">
            <Suspense>
              <Bell />
            </Suspense>
          </div>
        )}
        <button
          type="button"
          aria-label="Menu"
          aria-expanded={isOpen}
          aria-controls="menu"
          onClick={() => setOpenOn(isOpen ? undefined : key)}
          className="-mr-2 grid size-11 place-items-center rounded-xl lg:hidden"
        >
          {isOpen ? <X /> : <Menu />}
        </button>
        <ul
          id="menu"
          className={`${isOpen ? '' : 'max-lg:hidden'} max-lg:max-h-[calc(100dvh-4rem)] max-lg:w-full max-lg:overflow-y-auto max-lg:pb-3 lg:ml-auto lg:flex`}
        >
          {(signedIn ? SIGNED_IN : SIGNED_OUT).map(({ to, label, Icon }) => (
            <li key={to}>
              <NavLink to={to} className={ITEM}>
                <Icon size={20} className="lg:hidden" />
                {label}
              </NavLink>
            </li>
          ))}
          {signedIn && (
            <li>
              <button type="button" onClick={logOut} className={ITEM}>
                <LogOut size={20} className="lg:hidden" />
                Logout
              </button>
            </li>
          )}
        </ul>
      </nav>
    </header>
  );
}
