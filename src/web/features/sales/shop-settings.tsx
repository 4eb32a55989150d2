import { useMutation } from '@tanstack/react-query';
import { ExternalLink, Globe } from 'lucide-react';
import { useState } from 'react';
import type { ShopView } from '../../../contract/shop.ts';
import { NETWORK_NAMES, OUTLETS, type Outlet } from '../../../domain/networks/network.ts';
import { MAX_WEBSITE_LENGTH, SHOP_ADDRESS_LENGTHS } from '../../../domain/sales/limits.ts';
import { suggestAddress } from '../../../domain/sales/shop-address.ts';
import { api, type Input } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Choice, Form, TextField } from '../../ui/fields.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { toast } from '../../ui/toast.ts';

export function ShopSettings() {
  const mayEdit = useMay('editor');
  return (
    <Loaded query={useApi('GET /api/shop')} what="your shop page">
      {(shop) => (
        <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
          <Section
            title="Shop page"
            lead="A page for your Instagram and TikTok bio, with your products, today's prices and a button to order each."
          >
            <div className="space-y-4">
              <Badge tone={shop.published ? 'good' : 'neutral'}>
                {shop.published ? 'Published' : 'Not published'}
              </Badge>
              {shop.published && shop.url && <Sharing shop={shop} url={shop.url} />}
              {shop.takenDown ? (
                <Alert tone="info">
                  The site's operator took this shop down. Ask support for the reason.
                </Alert>
              ) : (
                mayEdit && <Publishing shop={shop} />
              )}
            </div>
          </Section>
          {!shop.takenDown && (mayEdit || shop.website) && (
            <Section
              title="Your own online shop"
              lead="Order links in posts open WhatsApp. If you take orders on a website, new ones can open that instead."
            >
              {mayEdit ? <Website saved={shop.website} /> : <p className="wrap-anywhere">{shop.website}</p>}
            </Section>
          )}
        </div>
      )}
    </Loaded>
  );
}

function useShopChange() {
  return useMutation({
    mutationFn: (body: Input<'PUT /api/shop'>['body']) => api('PUT /api/shop', { body }),
    async onSuccess({ message }) {
      await refresh('GET /api/shop');
      toast('good', message);
    },
  });
}

function Sharing({ shop, url: given }: { shop: ShopView; url: string }) {
  const [from, setFrom] = useState<Outlet | ''>('');
  const url = shop.countsTaps ? given : `${location.origin}${new URL(given).pathname}`;
  return (
    <>
      <Choice
        label="Where will you put it?"
        hint="Each place has its own link, so you know where taps and sales come from."
        value={from}
        options={[
          ['', 'Anywhere'],
          ...OUTLETS.map((outlet) => [outlet, NETWORK_NAMES[outlet].short] as const),
        ]}
        onChoose={setFrom}
      />
      <ShareLink
        label="Link for your bio"
        url={from ? `${url}?from=${from}` : url}
        message={`Order from ${shop.name}:`}
      />
      <a href={url} target="_blank" rel="noreferrer" className={buttonClass({ className: 'w-full' })}>
        <ExternalLink /> Open the page
      </a>
      {!shop.countsTaps && (
        <Alert tone="info">
          This site has no public address, so your customers may not be able to reach the page.
        </Alert>
      )}
    </>
  );
}

function Publishing({ shop }: { shop: ShopView }) {
  const change = useShopChange();
  const [typed, setTyped] = useState<string>();
  const address = typed ?? shop.address ?? suggestAddress(shop.name);
  const lacking = [!shop.name && "business's name", !shop.opens && 'WhatsApp number'].filter(Boolean);
  if (!shop.published && lacking.length > 0)
    return (
      <Alert tone="info">
        First add your {lacking.join(' and ')} to your{' '}
        <Link to="/brand" className="link">
          profile
        </Link>
        .
      </Alert>
    );
  return (
    <Form
      className={`space-y-3 ${shop.published ? 'border-t border-line pt-4' : ''}`}
      onSubmit={() => change.mutate(shop.published ? { address } : { address, published: true })}
    >
      <TextField
        label="Address"
        required
        autoCapitalize="none"
        spellCheck={false}
        minLength={SHOP_ADDRESS_LENGTHS.min}
        maxLength={SHOP_ADDRESS_LENGTHS.max}
        hint={
          <span className="wrap-anywhere">
            {location.host}/shop/<b>{address}</b>
            {shop.published &&
              address !== shop.address &&
              '. The old address will stop working, so change your bios too.'}
          </span>
        }
        value={address}
        onChange={({ target }) => setTyped(target.value.toLowerCase().replace(/\s/g, '-'))}
      />
      <ErrorAlert error={change.error} title="Nothing was changed." />
      {shop.published ? (
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" busy={change.isPending} disabled={address === shop.address}>
            Change address
          </Button>
          <ConfirmButton
            variant="quiet"
            question="Take the page down?"
            says="The link in your bio stops working until you publish the page again. You keep its address."
            verb="Unpublish"
            onConfirm={() => change.mutate({ published: false })}
          >
            Unpublish
          </ConfirmButton>
        </div>
      ) : (
        <>
          <p className="text-sm text-muted">
            Anyone can then see your name, logo, place, WhatsApp number, till or paybill, and all your
            products.
          </p>
          <Button type="submit" variant="primary" busy={change.isPending} className="max-sm:w-full">
            <Globe /> Publish
          </Button>
        </>
      )}
    </Form>
  );
}

function Website({ saved }: { saved: string }) {
  const change = useShopChange();
  return (
    <Form className="space-y-3" onSubmit={(field) => change.mutate({ website: field('website') })}>
      <TextField
        key={saved}
        label="Website"
        name="website"
        optional
        inputMode="url"
        autoCapitalize="none"
        placeholder="example.co.ke"
        maxLength={MAX_WEBSITE_LENGTH}
        defaultValue={saved}
      />
      <ErrorAlert error={change.error} title="Nothing was changed." />
      <Button type="submit" busy={change.isPending}>
        Save website
      </Button>
    </Form>
  );
}
