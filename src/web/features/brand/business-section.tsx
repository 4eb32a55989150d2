import { Package } from 'lucide-react';
import { BRAND_LENGTHS } from '../../../domain/brand/brand.ts';
import { countOf } from '../../../domain/text/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { bind, type SectionProps } from './draft.ts';

export function BusinessSection({ productCount, ...props }: SectionProps & { productCount: number }) {
  return (
    <Section title="Your business" lead="Your posts and posters carry this name.">
      <div className="grid gap-4">
        <TextField
          label="Business name"
          maxLength={BRAND_LENGTHS.name}
          autoComplete="organization"
          {...bind(props, 'name')}
        />
        <TextField
          label="What you sell"
          placeholder="Cakes and snacks"
          maxLength={BRAND_LENGTHS.sells}
          {...bind(props, 'sells')}
        />
        <ButtonLink to="/brand?show=products" className="justify-self-start">
          <Package />{' '}
          {productCount > 0 ? `See your ${countOf(productCount, 'product')}` : 'Add products and prices'}
        </ButtonLink>
      </div>
    </Section>
  );
}
