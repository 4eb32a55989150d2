import { useNavigate } from 'react-router';
import type { Quote } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import {
  checkoutPath,
  describeOrder,
  formatPlanDay,
  vatWithin,
  type Order,
} from '../../../domain/billing/payment.ts';
import { BILLING_PERIODS, PLANS } from '../../../domain/billing/plans.ts';
import { describePeriods } from '../../../domain/billing/subscription.ts';
import { capitalise, countOf } from '../../../domain/text/words.ts';
import { Link } from '../../ui/link.tsx';
import { PlanFeatures } from './plan-features.tsx';
import { Tile } from './tile.tsx';

export function OrderSummary({ order, quote }: { order: Order; quote: Quote }) {
  const navigate = useNavigate();
  const plan = PLANS[order.tier];
  const freeMonths = 12 - plan.price.yearly / plan.price.monthly;

  return (
    <section aria-labelledby="order-summary" className="card p-4 pt-1.5 sm:p-6 sm:pt-3.5">
      <div className="flex items-center justify-between">
        <h2 id="order-summary" className="font-bold">
          Order summary
        </h2>
        <Link to={`/pricing?billing=${order.billing}`} className="link py-3 text-sm">
          Change plan
        </Link>
      </div>
      <fieldset aria-label="Billing period" className="grid grid-cols-2 gap-2">
        {BILLING_PERIODS.map((billing) => (
          <Tile
            key={billing}
            name="billing"
            checked={billing === order.billing}
            onChange={() => void navigate(checkoutPath({ ...order, billing }), { replace: true })}
          >
            <span className="font-bold">{capitalise(billing)}</span>
            <span className="text-xs text-muted">
              {billing === 'yearly' ? `${countOf(freeMonths, 'month')} free` : 'Stop any time'}
            </span>
          </Tile>
        ))}
      </fieldset>
      <p className="mt-4 flex items-baseline justify-between gap-3">
        <span className="font-semibold">{describeOrder(order)}</span>
        <span className="text-xl font-extrabold tracking-tight">
          {formatShillings(plan.price[order.billing])}
        </span>
      </p>
      <div className="mt-1 space-y-1 text-sm text-muted">
        {notesOn(order, quote).map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <PlanFeatures plan={plan} className="max-md:hidden" />
    </section>
  );
}

function notesOn({ tier }: Order, quote: Quote): string[] {
  const { follows, credit, creditDays, vatPercent, amount, endsTrial } = quote;
  const [from, until] = [formatPlanDay(quote.from), formatPlanDay(quote.until)];
  const extra = creditDays > 0 ? countOf(creditDays, 'day') : 'part of a day';
  return [
    follows === null && `From today to ${until}.`,
    follows === tier && `Added to the end of your plan: ${from} to ${until}.`,
    follows !== null &&
      follows !== tier &&
      `You keep ${describePeriods(quote.periods.slice(0, -1))}. This then runs to ${until}.`,
    credit > 0 && `That includes ${extra} for the unused ${formatShillings(credit)} of your lower plan.`,
    endsTrial && 'It takes the place of your trial.',
    vatPercent > 0 && `Includes ${formatShillings(vatWithin(amount, vatPercent))} VAT at ${vatPercent}%.`,
  ].filter((note) => note !== false);
}
