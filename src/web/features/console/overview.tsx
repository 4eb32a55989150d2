import type { Status } from '../../../contract/admin.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { PLANS, TIERS } from '../../../domain/billing/plans.ts';
import { spendServiceName } from '../../../domain/billing/spend.ts';
import { countOf } from '../../../domain/text/words.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { Figures } from './parts.tsx';

const MODES = {
  live: ['good', 'Live'],
  sandbox: ['warn', 'Sandbox'],
  off: ['neutral', 'Not set up'],
} as const;

export function Overview() {
  const query = useApi('GET /api/admin/status', undefined, { refetchInterval: 30 * SECOND });
  return (
    <Loaded query={query} what="the overview">
      {({ services, worker, customers, takings, uncapped, capWarnings, paymentsToCheck }) => (
        <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
          <div className="grid grid-cols-1 gap-5">
            {paymentsToCheck > 0 && (
              <Alert tone="warn">
                <Link to="/admin?tab=payments&status=check" className="font-bold underline">
                  {countOf(paymentsToCheck, 'payment')} to check
                </Link>
              </Alert>
            )}
            {capWarnings.map((warning) => (
              <Alert key={warning} tone="warn">
                {warning}.{' '}
                <Link to="/admin?tab=costs" className="font-bold underline">
                  Raise it
                </Link>
              </Alert>
            ))}
            {uncapped.length > 0 && (
              <Alert tone="warn" title="A customer can cost more than they pay">
                There is no cap for some plans, or for the site, on{' '}
                {uncapped.map((one) => spendServiceName(one)).join(' or ')}.{' '}
                <Link to="/admin?tab=costs" className="font-bold underline">
                  Set the caps
                </Link>
              </Alert>
            )}
            <Section
              title="Business"
              lead={`${formatShillings(takings.live)} paid this month${takings.sandbox > 0 ? `, and ${formatShillings(takings.sandbox)} in the sandbox` : ''}. Customers by plan:`}
            >
              <Figures
                figures={[
                  ...TIERS.map((tier): [string, number] => [PLANS[tier].name, customers[tier]]),
                  ['On trial', customers.trial],
                ]}
              />
            </Section>
            <Worker {...worker} />
          </div>
          <Section title="Services" lead="As the settings stand. Nothing is called to find out.">
            <ul className="divide-y divide-line">
              {services.map(({ name, mode, note }) => (
                <li key={name} className="flex items-center justify-between gap-3 py-2.5">
                  <span className="min-w-0">
                    <span className="font-semibold">{name}</span>
                    <span className="block text-xs text-muted">{note}</span>
                  </span>
                  <Badge tone={MODES[mode][0]}>{MODES[mode][1]}</Badge>
                </li>
              ))}
            </ul>
          </Section>
        </div>
      )}
    </Loaded>
  );
}

function Worker({ up, seenAt, due, oldestDueAt, needAttention, mailWaiting, mailFailed }: Status['worker']) {
  const timeZone = useTimeZone();
  return (
    <Section title="Worker" lead="It publishes posts, sends mail and checks payments.">
      <Alert
        tone={up ? 'good' : 'bad'}
        title={up ? 'Running' : 'Down: posts are not going out'}
        className="mb-3"
      >
        {seenAt ? `Last seen ${formatTime(seenAt, timeZone)}.` : 'No worker has ever been seen.'}
        {oldestDueAt && ` The oldest waiting post was due ${formatTime(oldestDueAt, timeZone)}.`}
      </Alert>
      <Figures
        figures={[
          ['Posts due', due],
          ['Posts stuck, past day', needAttention],
          ['Mail waiting', mailWaiting],
          ['Mail failed, past week', mailFailed],
        ]}
      />
    </Section>
  );
}
