import { Menu, X } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { Link, NavLink } from '../ui/link.tsx';
import { Logo } from '../ui/logo.tsx';
import { useIsHydrated } from './use-is-hydrated.ts';

const TOGGLE = '-mr-2 grid size-11 place-items-center rounded-xl';
const LINKS = { Login: '/login', Register: '/register' };

export function VisitorBar() {
  const isLive = useIsHydrated();
  // The state keeps the page to return to when the visitor switches between Login and Register.
  const { key, state } = useLocation() as { key: string; state: unknown };
  // Open for one visit to one page, so that following any link closes it.
  const [openOn, setOpenOn] = useState(() => (openedBeforeLive() ? key : undefined));
  const isOpen = openOn === key;
  return (
    <header className="top-bar">
      <nav aria-label="Main" className="mx-auto flex max-w-6xl flex-wrap items-center px-4 sm:px-6">
        <Link to="/" className="mr-auto flex h-13.75 items-center rounded-xl">
          <Logo />
        </Link>
        {isLive ? (
          <button
            type="button"
            aria-label="Menu"
            aria-expanded={isOpen}
            aria-controls="menu"
            onClick={() => setOpenOn(isOpen ? undefined : key)}
            className={`${TOGGLE} sm:hidden`}
          >
            {isOpen ? <X /> : <Menu />}
          </button>
        ) : (
          <ScriptlessToggle />
        )}
        <ul
          id="menu"
          className={`${isLive && isOpen ? '' : 'max-sm:hidden max-sm:peer-open:block'} max-sm:w-full max-sm:pb-3 sm:flex`}
        >
          {Object.entries(LINKS).map(([label, to]) => (
            <li key={to}>
              <NavLink to={to} state={state} className="menu-entry">
                {label}
              </NavLink>
            </li>
          ))}
        </ul>
      </nav>
    </header>
  );
}

function ScriptlessToggle() {
  return (
    <details className="group peer sm:hidden" suppressHydrationWarning>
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
