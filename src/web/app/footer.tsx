import { IfSet, useFacts } from '../shared/site/facts.tsx';
import { Link } from '../ui/link.tsx';

const ITEM = 'inline-flex min-h-11 items-center font-medium hover:text-ink';

export function Footer() {
  const { year, companyName } = useFacts();
  return (
    <footer className="border-t border-line print:hidden">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center justify-between gap-x-8 px-4 py-2 text-xs sm:text-sm text-muted sm:px-6">
        <p className="py-2">
          © {year} {companyName}
        </p>
        <nav aria-label="About" className="flex flex-wrap gap-x-4 sm:gap-x-6">
          <Link to="/privacy" className={ITEM}>
            Privacy Policy
          </Link>
          <Link to="/terms" className={ITEM}>
            Terms of Service
          </Link>
          <Link to="/contact" className={ITEM}>
            Contact
          </Link>
          <IfSet fact="sandbox">
            <a href="/sandbox" className={ITEM}>
              Sandbox feeds
            </a>
          </IfSet>
          <a href="/api/docs" className={ITEM}>
            API reference
          </a>
        </nav>
      </div>
    </footer>
  );
}
