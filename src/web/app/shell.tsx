import { Suspense, useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { wrongAddress } from '../../domain/site/public-url.ts';
import { useToken } from '../api/token.ts';
import { useFacts } from '../shared/site/facts.tsx';
import { Alert } from '../ui/alert.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { loadAllStyles } from './all-styles.ts';
import { CrashGuard, Optional } from './crash-guard.tsx';
import { Footer } from './footer.tsx';
import { reloadIfOutdated } from './new-release.ts';
import { MEMBER_SHELL, NOTICES } from './screens.tsx';
import { useIsHydrated } from './use-is-hydrated.ts';
import { VisitorBar } from './visitor-bar.tsx';

const EMPTY_BAR = <div className="top-bar h-(--top-bar) xl:-ml-58" />;

export function Shell({ children }: { children: ReactNode }) {
  const hasToken = useToken() !== null;
  const { pathname } = useLocation();
  // The consent page has its own choice of workspace, and nothing should lead away from it.
  const isConsent = pathname === '/oauth/authorize';
  const signedIn = hasToken && !isConsent;
  const { publicUrl } = useFacts();
  const warning = useIsHydrated() && wrongAddress(publicUrl, location.origin);
  // Not on the first page, which the reader may have scrolled before the scripts arrived.
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    window.scrollTo(0, 0);
    reloadIfOutdated();
  }, [pathname]);
  // They come while the user types. If that fails, the next screen asks again.
  useEffect(() => void loadAllStyles().catch(() => {}), []);

  return (
    <div
      data-member={signedIn || undefined}
      className="flex min-h-dvh flex-col pb-(--bottom-bar) xl:data-member:not-print:pl-58"
    >
      <a href="#main" className="link sr-only z-50 bg-surface focus:not-sr-only focus:absolute focus:p-4">
        Skip to content
      </a>
      {signedIn ? (
        <CrashGuard fallback={EMPTY_BAR}>
          <Suspense fallback={EMPTY_BAR}>{MEMBER_SHELL.element()}</Suspense>
        </CrashGuard>
      ) : (
        !isConsent && <VisitorBar />
      )}
      <main id="main" className="mx-auto w-full max-w-6xl flex-1 px-4 pt-3 pb-10 sm:px-6 sm:pt-6">
        {warning && (
          <Alert tone="warn" className="mb-6">
            {warning}
          </Alert>
        )}
        {signedIn && <Optional>{NOTICES.element()}</Optional>}
        <CrashGuard key={pathname}>{children}</CrashGuard>
      </main>
      <Footer />
      <Toasts />
    </div>
  );
}
