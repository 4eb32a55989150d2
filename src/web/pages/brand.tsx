import { useSearchParams } from 'react-router';
import { useApi } from '../api/queries.ts';
import { BrandForm } from '../features/brand/brand-form.tsx';
import { ProductList } from '../features/products/product-list.tsx';
import { RecentSales } from '../features/sales/recent-sales.tsx';
import { ShopSettings } from '../features/sales/shop-settings.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Segments } from '../ui/segments.tsx';

const PARTS = [
  ['profile', 'Profile'],
  ['products', 'Products'],
  ['shop', 'Shop'],
  ['sales', 'Sales'],
] as const;

export default function Brand() {
  const [query, setQuery] = useSearchParams();
  const [part] = PARTS.find(([name]) => name === query.get('show')) ?? PARTS[0];
  return (
    <>
      <PageHeader
        leadOnPhones
        title="Brand"
        lead="Describe your business once, and every post and poster uses it. Skip whatever you like."
      />
      <div className="mb-5 [&>fieldset>legend]:sr-only">
        <Segments
          legend="Show"
          value={part}
          choices={PARTS}
          onChoose={(show) => setQuery({ show }, { replace: true })}
        />
      </div>
      {part === 'profile' && <Profile />}
      {part === 'products' && <Products />}
      {part === 'shop' && <ShopSettings />}
      {part === 'sales' && <RecentSales />}
    </>
  );
}

function Profile() {
  return (
    <Loaded query={useApi('GET /api/brand')} what="your brand profile">
      {(saved) => <BrandForm saved={saved} />}
    </Loaded>
  );
}

function Products() {
  return (
    <Loaded query={useApi('GET /api/products')} what="your products">
      {({ products }) => <ProductList products={products} />}
    </Loaded>
  );
}
