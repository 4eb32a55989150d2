import { CreditCard, Lock, Smartphone } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Quote } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { METHOD_NAMES, PAYMENT_METHODS, type PaidOrder } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { formatPhone, PHONE_ADVICE, readPhone } from '../../../domain/text/phone.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField, Form, TextField } from '../../ui/fields.tsx';
import { Link } from '../../ui/link.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { Tile } from './tile.tsx';
import { usePay } from './use-pay.ts';

const ICONS = { mpesa: Smartphone, card: CreditCard };

export function PayForm({ order, quote }: { order: PaidOrder; quote: Quote }) {
  const { methods, lastUsed, renewsFrom, undecided } = quote;
  const [typed, setTyped] = useStoredState(
    'checkout',
    {
      method: lastUsed.method ?? 'mpesa',
      phone: formatPhone(lastUsed.phone ?? ''),
      kraPin: lastUsed.kraPin ?? '',
    },
    sessionStorage,
  );
  const [autoRenew, setAutoRenew] = useState(renewsFrom !== null);
  const [payingAgain, setPayingAgain] = useState(false);
  const [tried, setTried] = useState(false);
  const phoneField = useRef<HTMLInputElement>(null);
  const pay = usePay(order);

  const method = [typed.method, ...PAYMENT_METHODS].find((one) => methods[one] !== 'off');
  if (!method) {
    return (
      <Alert tone="warn" title="Payments are not set up on this site">
        Its operator must add M-Pesa (MPESA_CONSUMER_KEY) or card (PAYSTACK_SECRET_KEY) credentials.{' '}
        <Link to="/contact" className="font-bold underline">
          Contact us
        </Link>
      </Alert>
    );
  }
  const price = formatShillings(PLANS[order.tier].price[order.billing]);
  const phone = readPhone(typed.phone);
  const badPhone = method === 'mpesa' && !phone;
  const renewingCard = method === 'card' ? 'this card' : renewsFrom && `my ${renewsFrom}`;

  return (
    <Form
      noValidate
      aria-labelledby="pay-with"
      className="card grid gap-4 p-4 sm:p-6"
      onSubmit={() => {
        setTried(true);
        if (badPhone) phoneField.current?.focus();
        else pay.mutate({ ...typed, method, autoRenew });
      }}
    >
      <div>
        <div className="mb-2.5 flex min-h-6 items-center justify-between gap-2">
          <h2 id="pay-with" className="font-bold">
            Pay with
          </h2>
          {methods[method] === 'sandbox' && <Badge tone="warn">Sandbox: no money moves</Badge>}
        </div>
        <fieldset aria-label="Way to pay" className="grid grid-cols-2 gap-2">
          {PAYMENT_METHODS.map((one) => {
            const Icon = ICONS[one];
            return (
              <Tile
                key={one}
                name="method"
                checked={one === method}
                disabled={methods[one] === 'off'}
                onChange={() => {
                  setTyped({ ...typed, method: one });
                  pay.reset();
                }}
              >
                <span className="flex items-center gap-2 font-bold">
                  <Icon size={18} className="text-accent" />
                  {METHOD_NAMES[one]}
                </span>
                {methods[one] === 'off' && <span className="text-xs">Not set up</span>}
              </Tile>
            );
          })}
        </fieldset>
      </div>
      {method === 'mpesa' ? (
        <TextField
          ref={phoneField}
          label="M-Pesa phone number"
          type="tel"
          autoComplete="tel"
          enterKeyHint="go"
          maxLength={40}
          placeholder="0712 345 678"
          value={typed.phone}
          onChange={({ target }) => setTyped({ ...typed, phone: target.value })}
          aria-invalid={tried && badPhone}
          hint={
            tried && badPhone ? (
              <span role="alert" className="font-semibold text-bad">
                {PHONE_ADVICE}
              </span>
            ) : (
              `A PIN prompt goes to ${phone ? formatPhone(phone) : 'this phone'}.`
            )
          }
        />
      ) : (
        <p className="text-sm text-muted">You enter the card on Paystack's page. We never see its number.</p>
      )}
      {renewingCard && (
        <CheckField checked={autoRenew} onChange={({ target }) => setAutoRenew(target.checked)}>
          Renew automatically: charge {price} to {renewingCard} each{' '}
          {order.billing === 'monthly' ? 'month' : 'year'} until I cancel
        </CheckField>
      )}
      {renewsFrom && !autoRenew && (
        <Alert tone="info">Paying ends the automatic renewal from your {renewsFrom}.</Alert>
      )}
      {undecided?.mayBePaid && (
        <CheckField checked={payingAgain} onChange={({ target }) => setPayingAgain(target.checked)}>
          My earlier payment is not confirmed, and I still want to pay this one
        </CheckField>
      )}
      <ErrorAlert error={pay.error} />
      <Button
        type="submit"
        variant="primary"
        size="large"
        busy={pay.isPending}
        disabled={undecided?.mayBePaid && !payingAgain}
      >
        <Lock />
        Pay {price}
      </Button>
      <div className="-mt-1 -mb-2 text-sm text-muted">
        <p>
          By paying you accept the{' '}
          <Link to="/terms#payment" className="link">
            terms
          </Link>
          . {!(renewingCard && autoRenew) && 'This payment does not repeat.'}
        </p>
        <details open={lastUsed.kraPin !== null || undefined}>
          <summary className="py-3 font-semibold">Put my KRA PIN on the receipt</summary>
          <TextField
            label="KRA PIN"
            optional
            className="mb-2 text-ink"
            autoCapitalize="characters"
            maxLength={11}
            value={typed.kraPin}
            onChange={({ target }) => setTyped({ ...typed, kraPin: target.value })}
          />
        </details>
      </div>
    </Form>
  );
}
