import type { CustomerShop } from '../../../contract/admin.ts';
import { api } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Section } from '../../ui/section.tsx';
import { useConsoleChange } from './use-console-change.ts';

export function CustomerShops({ shops }: { shops: CustomerShop[] }) {
  if (shops.length === 0) return null;
  return (
    <Section title="Shops" lead="What the public reaches through this site's address.">
      <ul className="space-y-3">
        {shops.map((shop) => (
          <Shop key={shop.workspaceId} {...shop} />
        ))}
      </ul>
    </Section>
  );
}

function Shop({ workspaceId: id, address, published, website, takenDown }: CustomerShop) {
  const change = useConsoleChange(() =>
    api('PUT /api/admin/shops/:id', { params: { id }, body: { takenDown: !takenDown } }),
  );
  const page = address ? `/shop/${address}` : 'No page';
  const button = { size: 'compact', busy: change.isPending } as const;
  return (
    <li className="flex flex-wrap items-center gap-3">
      <p className="min-w-0 flex-1 text-sm wrap-anywhere">
        <b className="block">
          {published && !takenDown ? (
            <a href={page} target="_blank" rel="noreferrer" className="link">
              {page}
            </a>
          ) : (
            page
          )}
        </b>
        <span className="text-muted">
          {takenDown ? 'Taken down.' : published ? 'Published.' : 'Not published.'}
          {website && ` Order links open ${website}`}
        </span>
      </p>
      {takenDown ? (
        <Button {...button} onClick={() => change.mutate()}>
          Allow again
        </Button>
      ) : (
        <ConfirmButton
          {...button}
          question="Take this shop down?"
          says="Its page closes, and its order links stop opening its website. The customer cannot bring either back until you allow it."
          verb="Take down"
          onConfirm={() => change.mutate()}
        >
          Take down
        </ConfirmButton>
      )}
      <ErrorAlert error={change.error} className="w-full" />
    </li>
  );
}
