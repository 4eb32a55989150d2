import { Plus, X } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { BRAND_LENGTHS, type Brand } from '../../../domain/brand.ts';
import { MAX_PRODUCTS, PRODUCT_LENGTHS } from '../../../domain/products.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/section.tsx';
import { bind, type SectionProps } from './draft.ts';

const NO_PRODUCT = { name: '', price: '' };

export function BusinessSection(props: SectionProps) {
  return (
    <Section title="Your business" lead="Posts give your prices as you type them. A bare number means KES.">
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
        <Products {...props} />
      </div>
    </Section>
  );
}

function Products({ draft, onChange }: SectionProps) {
  const list = useRef<HTMLDivElement>(null);
  const products = draft.products.length > 0 ? draft.products : [NO_PRODUCT];
  const change = (at: number, part: Partial<Brand['products'][number]>) =>
    onChange({
      products: products.map((product, index) => (index === at ? { ...product, ...part } : product)),
    });

  function add() {
    flushSync(() => onChange({ products: [...products, NO_PRODUCT] }));
    list.current?.lastElementChild?.querySelector('input')?.focus();
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Products and prices</legend>
      <div ref={list} className="space-y-2">
        {products.map(({ name, price }, at) => (
          <div key={at} className="grid grid-cols-[minmax(0,3fr)_minmax(6.5rem,2fr)_auto] gap-1.5">
            <input
              aria-label={`Product ${at + 1}`}
              placeholder={at === 0 ? 'Samosa' : 'Product'}
              maxLength={PRODUCT_LENGTHS.name}
              required={price.trim() !== ''}
              value={name}
              onChange={({ target }) => change(at, { name: target.value })}
              className="control"
            />
            <input
              aria-label={`Price ${at + 1}`}
              placeholder={at === 0 ? 'KES 50' : 'Price'}
              maxLength={PRODUCT_LENGTHS.price}
              value={price}
              onChange={({ target }) => change(at, { price: target.value })}
              className="control"
            />
            <Button
              variant="quiet"
              size="compact"
              aria-label={`Remove product ${at + 1}`}
              onClick={() => onChange({ products: products.toSpliced(at, 1) })}
            >
              <X />
            </Button>
          </div>
        ))}
      </div>
      {products.length < MAX_PRODUCTS && (
        <Button className="mt-2" onClick={add}>
          <Plus /> Add a product
        </Button>
      )}
    </fieldset>
  );
}
