import {
  Building2,
  CalendarClock,
  CalendarDays,
  CheckCheck,
  ChartLine,
  Images,
  LayoutDashboard,
  LifeBuoy,
  LogIn,
  LogOut,
  Megaphone,
  Plug,
  ReceiptText,
  ShieldCheck,
  Sparkles,
  SquarePen,
  Store,
  Tag,
  UserPlus,
  UserRound,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { useLocation, useNavigate } from 'react-router';
import type { PagePath } from '../../domain/site/pages.ts';
import { useApi } from '../api/queries.ts';
import { useLogoutWarning } from '../features/composer/outbox/use-logout-warning.tsx';
import { signOut } from '../shared/session/session.ts';
import { useFacts } from '../shared/site/facts.tsx';
import { useRole } from '../shared/workspace/use-workspaces.ts';
import { NavLink } from '../ui/link.tsx';
import { mayOpen } from './require-role.tsx';

interface Item {
  to: PagePath;
  label: string;
  Icon: LucideIcon;
}

const OVERVIEW: Item[] = [
  { to: '/dashboard', label: 'Dashboard', Icon: LayoutDashboard },
  { to: '/analytics', label: 'Analytics', Icon: ChartLine },
  { to: '/manageplatforms', label: 'My Platforms', Icon: Plug },
  { to: '/brand', label: 'Brand', Icon: Store },
];
const CREATE: Item[] = [
  { to: '/compose', label: 'Compose', Icon: SquarePen },
  { to: '/ai-post-creation', label: 'AI Post Creation', Icon: Sparkles },
  { to: '/campaigns', label: 'Campaigns', Icon: Megaphone },
  { to: '/media-gallery', label: 'Gallery', Icon: Images },
];
const PLAN: Item[] = [
  { to: '/post-scheduler', label: 'Scheduler', Icon: CalendarClock },
  { to: '/calendar', label: 'Calendar', Icon: CalendarDays },
  { to: '/approvals', label: 'Approvals', Icon: CheckCheck },
  { to: '/team', label: 'Team', Icon: Users },
  { to: '/workspaces', label: 'Workspaces', Icon: Building2 },
];
const ACCOUNT: Item[] = [
  { to: '/pricing', label: 'Pricing', Icon: Tag },
  { to: '/billing', label: 'Billing', Icon: ReceiptText },
  { to: '/support', label: 'Support', Icon: LifeBuoy },
  { to: '/admin', label: 'Console', Icon: ShieldCheck },
  { to: '/profile', label: 'Profile', Icon: UserRound },
];
const SELLING: PagePath[] = ['/pricing', '/billing'];
const SIGNED_OUT: Item[] = [
  { to: '/login', label: 'Login', Icon: LogIn },
  { to: '/register', label: 'Register', Icon: UserPlus },
];

const GROUP = 'grid grid-cols-2 gap-x-1 border-line py-2 not-first:border-t sm:grid-cols-4 xl:grid-cols-1';
const ITEM =
  'flex min-h-11 w-full items-center gap-2.5 rounded-xl px-2.5 text-sm font-semibold whitespace-nowrap text-muted hover:bg-sunken hover:text-ink aria-[current=page]:bg-accent-soft aria-[current=page]:text-accent xl:pointer-fine:min-h-9';

export function MemberItems() {
  const navigate = useNavigate();
  const { selling } = useFacts();
  const role = useRole();
  const operator = useApi('GET /api/operator', undefined, { staleTime: Infinity }).data?.operator;
  const isShown = ({ to }: Item) => (to === '/admin' ? operator : selling || !SELLING.includes(to));

  const { confirmLogout, warning } = useLogoutWarning();
  function logOut() {
    signOut();
    void navigate('/login');
  }

  return (
    <>
      {[OVERVIEW, CREATE, PLAN].map((items, group) => (
        <ul key={group} className={GROUP}>
          <Links items={items.filter(({ to }) => mayOpen(role, to))} />
        </ul>
      ))}
      <ul className={GROUP}>
        <Links items={ACCOUNT.filter(isShown)} />
        <li>
          <button type="button" onClick={() => confirmLogout(logOut)} className={ITEM}>
            <LogOut size={18} />
            Logout
          </button>
        </li>
      </ul>
      {warning}
    </>
  );
}

export function VisitorItems() {
  // Keeps the page to return to when the visitor switches between Login and Register.
  return <Links items={SIGNED_OUT} state={useLocation().state as unknown} />;
}

function Links({ items, state }: { items: Item[]; state?: unknown }) {
  return items.map(({ to, label, Icon }) => (
    <li key={to}>
      <NavLink to={to} state={state} className={ITEM}>
        <Icon size={18} className="shrink-0" />
        {label}
      </NavLink>
    </li>
  ));
}
