import { Menu, X } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { useToken } from '../api/token.ts';
import { Logo } from '../ui/logo.tsx';
import { NavItems, VisitorItems } from './nav-items.tsx';
import { useLive } from './use-live.ts';

const Bell = lazy(() => import('../features/notifications/bell.tsx'));

const TOGGLE = '-mr-2 grid size-11 place-items-center rounded-xl lg:hidden';

export function NavBar() {
  const live = useLive();
  // Open for one visit to one page, so that following any link closes it.
  const { key } = useLocation();
  const [openOn, setOpenOn] = useState(() => (openedBeforeLive() ? key : undefined));
  const isOpen = live && openOn === key;

  return (
    <header className="sticky top-0 z-30 border-b border-line bg-page print:hidden">
      <nav
        aria-label="Main"
        className="mx-auto flex max-w-6xl flex-wrap items-center justify-between px-4 sm:px-6"
      >
        <Link to="/" className="flex h-16 items-center rounded-xl">
          <Logo />
        </Link>
        {live && <BellSlot />}
        {live ? (
          <button
            type="button"
            aria-label="Menu"
            aria-expanded={isOpen}
            aria-controls="menu"
            onClick={() => setOpenOn(isOpen ? undefined : key)}
            className={TOGGLE}
          >
            {isOpen ? <X /> : <Menu />}
          </button>
        ) : (
          <ScriptlessToggle />
        )}
        <ul
          id="menu"
          className={`${isOpen ? '' : 'max-lg:hidden max-lg:peer-open:block'} max-lg:max-h-[calc(100dvh-4rem)] max-lg:w-full max-lg:overflow-y-auto max-lg:pb-3 lg:ml-auto lg:flex`}
        >
          {live ? <NavItems /> : <VisitorItems />}
        </ul>
      </nav>
    </header>
  );
}

function BellSlot() {
  if (useToken() === null) return null;
  return (
    <div className="ml-auto lg:order-last lg:ml-2">
      <Suspense>
        <Bell />
      </Suspense>
    </div>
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
