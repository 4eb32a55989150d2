import { BRAND_LENGTHS } from '../../../domain/brand/brand.ts';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { bind, type SectionProps } from './draft.ts';

const SHORT_CODE = {
  inputMode: 'numeric',
  maxLength: 12,
  pattern: ' *([0-9] *){5,8}',
  title: '5 to 8 digits',
} as const;

export function ContactSection(props: SectionProps) {
  const { paybill, paybillAccount } = props.draft;
  return (
    <Section title="How people order and pay" lead="These go at the end of your offers and on your posters.">
      <div className="grid grid-cols-2 gap-x-3 gap-y-4">
        <TextField
          label="WhatsApp number"
          type="tel"
          autoComplete="tel"
          placeholder="0712 345 678"
          maxLength={20}
          className="col-span-2 sm:col-span-1"
          {...bind(props, 'whatsapp')}
        />
        <TextField
          label="Place"
          placeholder="Buruburu, Nairobi"
          maxLength={BRAND_LENGTHS.place}
          className="col-span-2 sm:col-span-1"
          {...bind(props, 'place')}
        />
        <TextField label="Till number" {...SHORT_CODE} {...bind(props, 'till')} />
        <TextField label="Paybill number" {...SHORT_CODE} {...bind(props, 'paybill')} />
        {(paybill || paybillAccount) && (
          <TextField
            label="Paybill account"
            hint={props.draft.till && 'With both, posts give the till number.'}
            maxLength={BRAND_LENGTHS.paybillAccount}
            className="col-span-2"
            {...bind(props, 'paybillAccount')}
          />
        )}
        <TextField
          label="Delivery"
          hint="The inbox gives these words to anyone who asks whether you deliver."
          placeholder="We deliver in Nairobi for KES 200."
          maxLength={BRAND_LENGTHS.delivery}
          className="col-span-2"
          {...bind(props, 'delivery')}
        />
      </div>
    </Section>
  );
}
