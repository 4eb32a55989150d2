import { useApi } from '../api/queries.ts';
import { BrandForm } from '../features/brand/brand-form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';

export default function Brand() {
  const query = useApi('GET /api/brand');
  return (
    <>
      <PageHeader
        title="Brand"
        lead="Describe your business once, and every post and poster uses it. Skip whatever you like."
      />
      <Loaded query={query} what="your brand profile">
        {(saved) => <BrandForm saved={saved} />}
      </Loaded>
    </>
  );
}
