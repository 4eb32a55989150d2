import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PaymentView } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder } from '../../../domain/billing/payment.ts';
import { Badge } from '../../ui/badge.tsx';
import { TONES, type Tone } from '../../ui/tones.ts';

interface OutcomeCardProps {
  payment: PaymentView;
  Icon: LucideIcon;
  tone: Tone;
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

export function OutcomeCard({ payment, Icon, tone, title, lead, children }: OutcomeCardProps) {
  return (
    <section className="card animate-rise p-5 text-center sm:p-8">
      <span className={`relative mx-auto mt-2 grid size-18 place-items-center rounded-full ${TONES[tone]}`}>
        {payment.status === 'pending' && (
          <span className="absolute -inset-1.5 animate-spin rounded-full border-2 border-line border-t-accent" />
        )}
        <Icon size={32} />
      </span>
      <h1 className="mt-5 text-2xl font-extrabold tracking-tight">{title}</h1>
      <p className="mt-2 text-muted">{lead}</p>
      <p className="mt-5 flex items-center justify-between gap-2 rounded-xl bg-sunken px-4 py-3 text-sm">
        {describeOrder({ tier: payment.plan, billing: payment.billing })}
        <span className="font-bold">{formatShillings(payment.amount)}</span>
      </p>
      {payment.sandbox && (
        <p className="mt-3">
          <Badge tone="warn">Sandbox: no money moves</Badge>
        </p>
      )}
      <div className="mt-5 grid gap-2">{children}</div>
    </section>
  );
}
