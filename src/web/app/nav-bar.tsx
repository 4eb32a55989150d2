import { Menu, X } from 'lucide-react';
import { lazy, useState } from 'react';
import { useLocation } from 'react-router';
import { useToken } from '../api/token.ts';
import { AfterFirstPaint } from '../ui/after-first-paint.tsx';
import { Link } from '../ui/link.tsx';
import { Logo } from '../ui/logo.tsx';
import { Optional } from './crash-guard.tsx';
import { MemberItems, VisitorItems } from './nav-items.tsx';
import { useIsHydrated } from './use-is-hydrated.ts';

const Bell = lazy(() => import('../features/notifications/bell.tsx'));
const Switcher = lazy(() => import('../features/team/switcher.tsx'));

const TOGGLE = '-mr-2 grid size-11 place-items-center rounded-xl';
const BAR = 'sticky top-0 z-30 border-b border-line bg-page print:hidden';
const ROW = 'mx-auto flex max-w-6xl flex-wrap items-center px-4 sm:px-6';

export function NavBar() {
  return useToken() === null ? <VisitorBar /> : <MemberBar />;
}

/** A bar with a menu, which stands open as a column at the side of a wide screen. */
function MemberBar() {
  const { isOpen, toggle } = useMenu();
  return (
    <header
      data-sidebar
      className={`${BAR} xl:fixed xl:inset-y-0 xl:left-0 xl:w-58 xl:overflow-y-auto xl:border-r xl:border-b-0`}
    >
      <nav aria-label="Main" className={`${ROW} xl:px-3`}>
        <HomeLink className="xl:ml-2" />
        <Optional>
          <Bell />
        </Optional>
        <Toggle isOpen={isOpen} onClick={toggle} className="xl:hidden" />
        <Optional>
          <Switcher />
        </Optional>
        <div
          id="menu"
          className={`${isOpen ? '' : 'max-xl:hidden'} w-full pb-3 max-xl:max-h-[calc(100dvh-4rem)] max-xl:overflow-y-auto`}
        >
          <AfterFirstPaint>
            <MemberItems />
          </AfterFirstPaint>
        </div>
      </nav>
    </header>
  );
}

function VisitorBar() {
  const live = useIsHydrated();
  const { isOpen, toggle } = useMenu();
  return (
    <header className={BAR}>
      <nav aria-label="Main" className={ROW}>
        <HomeLink />
        {live ? <Toggle isOpen={isOpen} onClick={toggle} className="lg:hidden" /> : <ScriptlessToggle />}
        <ul
          id="menu"
          className={`${live && isOpen ? '' : 'max-lg:hidden max-lg:peer-open:block'} max-lg:w-full max-lg:pb-3 lg:flex`}
        >
          <VisitorItems />
        </ul>
      </nav>
    </header>
  );
}

/** Open for one visit to one page, so that following any link closes it. */
function useMenu() {
  const { key } = useLocation();
  const [openOn, setOpenOn] = useState(() => (openedBeforeLive() ? key : undefined));
  const isOpen = openOn === key;
  return { isOpen, toggle: () => setOpenOn(isOpen ? undefined : key) };
}

function HomeLink({ className = '' }: { className?: string }) {
  return (
    <Link to="/" className={`mr-auto flex h-16 items-center rounded-xl ${className}`}>
      <Logo />
    </Link>
  );
}

function Toggle({ isOpen, onClick, className }: { isOpen: boolean; onClick: () => void; className: string }) {
  return (
    <button
      type="button"
      aria-label="Menu"
      aria-expanded={isOpen}
      aria-controls="menu"
      onClick={onClick}
      className={`${TOGGLE} ${className}`}
    >
      {isOpen ? <X /> : <Menu />}
    </button>
  );
}

function ScriptlessToggle() {
  return (
    <details className="group peer lg:hidden" suppressHydrationWarning>
      <summary aria-label="Menu" className={`${TOGGLE} [&::-webkit-details-marker]:hidden`}>
        <Menu className="group-open:hidden" />
        <X className="hidden group-open:block" />
      </summary>
    </details>
  );
}

function openedBeforeLive(): boolean {
  return !import.meta.env.SSR && document.querySelector('header details[open]') !== null;
}
