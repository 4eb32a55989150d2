import { Clock, Mail, MapPin, Phone, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { OFFICE_HOURS } from '../../../domain/site/support.ts';
import { IfSet, useFacts } from '../../shared/site/facts.tsx';
import { Alert } from '../../ui/alert.tsx';

const LINK = 'link -my-2.5 inline-block py-2.5 wrap-anywhere';

export function ContactDetails() {
  const { supportEmail, phone, phoneLink, address, sampleNote } = useFacts();
  return (
    <div className="grid content-start gap-5">
      <IfSet fact="supportEmail">
        <Detail Icon={Mail} label="Support email">
          <a href={`mailto:${supportEmail}`} className={LINK}>
            {supportEmail}
          </a>
        </Detail>
      </IfSet>
      <IfSet fact="phone">
        <Detail Icon={Phone} label="Phone">
          <a href={phoneLink} className={LINK}>
            {phone}
          </a>
        </Detail>
      </IfSet>
      <Detail Icon={Clock} label="Office hours">
        {OFFICE_HOURS}
      </Detail>
      <IfSet fact="address">
        <Detail Icon={MapPin} label="Address">
          {address}
        </Detail>
      </IfSet>
      <IfSet fact="sampleNote">
        <Alert tone="info">{sampleNote}</Alert>
      </IfSet>
    </div>
  );
}

function Detail({ Icon, label, children }: { Icon: LucideIcon; label: string; children: ReactNode }) {
  return (
    <div className="flex items-center gap-4">
      <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
        <Icon size={20} />
      </span>
      <dl className="min-w-0">
        <dt className="text-sm text-muted">{label}</dt>
        <dd className="font-semibold text-ink">{children}</dd>
      </dl>
    </div>
  );
}
