import { ScrollText } from 'lucide-react';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { Pager, ROWS } from './parts.tsx';
import { customerPath, useConsoleAddress } from './use-console-address.ts';

/** Everyone's, or one customer's. */
export function AuditTrail({ customer: only }: { customer?: string }) {
  const timeZone = useTimeZone();
  const query = useApi('GET /api/admin/audit', { query: { customer: only, page: useConsoleAddress().page } });
  return (
    <Loaded query={query} what="the audit trail">
      {({ rows, hasMore }) =>
        rows.length === 0 ? (
          <Empty Icon={ScrollText} title="No changes yet" advice="What an operator changes is listed here." />
        ) : (
          <div>
            <ul aria-label="Audit trail" className={ROWS}>
              {rows.map(({ position, at, actor, customer, action, reason }) => (
                <li key={position} className="space-y-0.5 px-4 py-3">
                  <p className="font-semibold">
                    {action}
                    {customer && !only && (
                      <>
                        {' for '}
                        <Link to={customerPath(customer.id)} className="link">
                          {customer.username}
                        </Link>
                      </>
                    )}
                  </p>
                  {reason && <p className="text-sm">{reason}</p>}
                  <p className="text-xs text-muted sm:text-sm">
                    {actor ?? 'On the server'} · {formatTime(at, timeZone)}
                  </p>
                </li>
              ))}
            </ul>
            <Pager hasMore={hasMore} />
          </div>
        )
      }
    </Loaded>
  );
}
