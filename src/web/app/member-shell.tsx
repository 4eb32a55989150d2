import { Menu as MenuIcon } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useLogoutWarning } from '../features/composer/outbox/use-logout-warning.tsx';
import { Bell } from '../features/notifications/bell.tsx';
import { Switcher } from '../features/team/switcher.tsx';
import { signOut } from '../shared/session/sign-in.ts';
import { AfterFirstPaint } from '../ui/after-first-paint.tsx';
import { Dialog, DialogActions } from '../ui/dialog.tsx';
import { Link } from '../ui/link.tsx';
import { Logo } from '../ui/logo.tsx';
import { BottomBar } from './navigation/bottom-bar.tsx';
import { Menu } from './navigation/menu.tsx';
import { Tabs } from './navigation/tabs.tsx';
import { usePlaces } from './navigation/use-places.ts';

/** The bars around a page for someone who is logged in. A visitor never fetches them. */
export default function MemberShell() {
  const groups = usePlaces();
  const current = groups.flat().find(({ isCurrent }) => isCurrent);
  const [isMoreOpen, setMoreOpen] = useState(false);
  const [openMore, closeMore] = [() => setMoreOpen(true), () => setMoreOpen(false)];
  const navigate = useNavigate();
  const { confirmLogout, warning } = useLogoutWarning();
  function logOut() {
    closeMore();
    confirmLogout(() => {
      signOut();
      void navigate('/login');
    });
  }

  return (
    <>
      <header className="top-bar group flex h-(--top-bar) shrink-0 items-center gap-1 pr-2 pl-4 xl:-ml-58 xl:pr-4">
        <Link
          to="/"
          className="flex h-11 min-w-11 shrink-0 items-center rounded-xl max-sm:group-has-data-switcher:**:data-name:sr-only xl:w-57 xl:pl-1.5"
        >
          <Logo />
        </Link>
        <div className="min-w-0 flex-1">
          <Switcher />
        </div>
        <Bell />
        <button
          type="button"
          aria-label="Menu"
          aria-haspopup="dialog"
          onClick={openMore}
          className="grid size-11 shrink-0 place-items-center rounded-xl tall:hidden xl:hidden"
        >
          <MenuIcon />
        </button>
      </header>
      <nav
        aria-label="Main"
        className="fixed top-(--top-bar) bottom-0 left-0 w-58 overflow-y-auto border-r border-line px-3 py-1 max-xl:hidden print:hidden"
      >
        <AfterFirstPaint>
          <Menu groups={groups} className="pointer-fine:**:[.menu-entry]:min-h-10" onLogout={logOut} />
        </AfterFirstPaint>
      </nav>
      <BottomBar places={groups.flat()} onMore={openMore} />
      {current && <Tabs place={current} />}
      {isMoreOpen && (
        <Dialog isMenu title="More" onClose={closeMore}>
          <nav aria-label="All places" className="-mx-3">
            <Menu groups={groups} className="grid-cols-2" onFollow={closeMore} onLogout={logOut} />
          </nav>
          <DialogActions onClose={closeMore} closeLabel="Close" />
        </Dialog>
      )}
      {warning}
    </>
  );
}
