import {
  CalendarClock,
  Images,
  LayoutDashboard,
  LogIn,
  LogOut,
  Plug,
  Sparkles,
  Tag,
  UserPlus,
  UserRound,
} from 'lucide-react';
import { NavLink, useNavigate } from 'react-router';
import { useToken } from '../api/token.ts';
import { signOut } from '../features/account/session.ts';

const SIGNED_IN = [
  { to: '/dashboard', label: 'Dashboard', Icon: LayoutDashboard },
  { to: '/manageplatforms', label: 'My Platforms', Icon: Plug },
  { to: '/ai-post-creation', label: 'AI Post Creation', Icon: Sparkles },
  { to: '/media-gallery', label: 'Gallery', Icon: Images },
  { to: '/post-scheduler', label: 'Scheduler', Icon: CalendarClock },
  { to: '/pricing', label: 'Pricing', Icon: Tag },
  { to: '/profile', label: 'Profile', Icon: UserRound },
];
const SIGNED_OUT = [
  { to: '/login', label: 'Login', Icon: LogIn },
  { to: '/register', label: 'Register', Icon: UserPlus },
];

const ITEM =
  'flex min-h-11 w-full items-center gap-3 rounded-xl px-3 font-semibold whitespace-nowrap text-muted hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent lg:px-2 lg:text-sm';

export function NavItems() {
  const navigate = useNavigate();
  if (useToken() === null) return <VisitorItems />;

  function logOut() {
    signOut();
    void navigate('/login');
  }

  return (
    <>
      <Links items={SIGNED_IN} />
      <li>
        <button type="button" onClick={logOut} className={ITEM}>
          <LogOut size={20} className="lg:hidden" />
          Logout
        </button>
      </li>
    </>
  );
}

export function VisitorItems() {
  return <Links items={SIGNED_OUT} />;
}

function Links({ items }: { items: typeof SIGNED_IN }) {
  return items.map(({ to, label, Icon }) => (
    <li key={to}>
      <NavLink to={to} className={ITEM}>
        <Icon size={20} className="lg:hidden" />
        {label}
      </NavLink>
    </li>
  ));
}
