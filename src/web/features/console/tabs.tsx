import { SECOND } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { Link } from '../../ui/link.tsx';
import { Ai } from './ai/ai.tsx';
import { AuditTrail } from './audit-trail.tsx';
import { Costs } from './costs.tsx';
import { Customers } from './customers.tsx';
import { Inbox } from './inbox.tsx';
import { Overview } from './overview.tsx';
import { Payments } from './payments.tsx';
import { useConsoleAddress } from './use-console-address.ts';

const OVERVIEW = { name: 'overview', label: 'Overview', Screen: Overview };
const TABS = [
  OVERVIEW,
  { name: 'inbox', label: 'Inbox', Screen: Inbox },
  { name: 'customers', label: 'Customers', Screen: Customers },
  { name: 'payments', label: 'Payments', Screen: Payments },
  { name: 'ai', label: 'AI', Screen: Ai },
  { name: 'costs', label: 'Costs', Screen: Costs },
  { name: 'audit', label: 'Audit', Screen: AuditTrail },
];

export function ConsoleTabs() {
  const { get } = useConsoleAddress();
  const open = TABS.find(({ name }) => name === get('tab')) ?? OVERVIEW;
  // This call is also what shows support as online; it stops while the page is out of sight.
  const waiting =
    useApi('GET /api/admin/waiting', undefined, { refetchInterval: 5 * SECOND }).data?.waiting ?? 0;

  return (
    <>
      <nav aria-label="Console" className="mb-5 flex flex-wrap gap-1 rounded-2xl bg-sunken p-1">
        {TABS.map(({ name, label }) => (
          <Link
            key={name}
            to={`/admin?tab=${name}`}
            aria-current={name === open.name ? 'page' : undefined}
            className="flex min-h-11 grow basis-1/5 items-center px-1.5 md:basis-0 justify-center gap-1.5 rounded-xl text-sm font-semibold text-muted hover:text-ink aria-[current=page]:bg-surface aria-[current=page]:text-accent aria-[current=page]:shadow-card"
          >
            {label}
            {name === 'inbox' && waiting > 0 && (
              <span className="min-w-5 rounded-full bg-accent px-1.5 text-center text-xs/5 text-on-accent">
                {waiting}
                <span className="sr-only"> waiting</span>
              </span>
            )}
          </Link>
        ))}
      </nav>
      <open.Screen />
    </>
  );
}
