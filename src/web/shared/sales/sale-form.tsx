import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Minus, Plus, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { SalePreview } from '../../../contract/sales.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { amountFor, MAX_PASTED_LENGTH, MAX_QUANTITY } from '../../../domain/sales/limits.ts';
import { referencesIn } from '../../../domain/sales/references.ts';
import { api } from '../../api/client.ts';
import { newKey } from '../../api/new-key.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { SubmitActions } from '../../ui/dialog.tsx';
import { Choice, Form, TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';
import { refreshSales, undoSale } from './undo-sale.ts';

export type SoldFrom = Partial<
  Record<'postId' | 'productId' | 'channelId' | 'inboxItemId', string | null | undefined>
>;

interface Props {
  from: SoldFrom;
  onRecorded: (() => void) | undefined;
  onClose: () => void;
}

/** What the user has changed. The rest follows from the post, the product or the reference. */
type Typed = Partial<Record<'productId' | 'channelId' | 'amount', string | undefined>>;

export default function SaleForm({ from, onRecorded, onClose }: Props) {
  const [idempotencyKey] = useState(newKey);
  const [pasted, setPasted] = useState('');
  const [quantity, setQuantity] = useState('1');
  const [typed, setTyped] = useState<Typed>({});
  // Only the references leave the phone, and not the customer's message.
  const reference = referencesIn(pasted).join(' ');
  const { postId, channelId, inboxItemId } = from;
  const origin = { postId, channelId, productId: from.productId ?? undefined, reference };
  const preview = useQuery({
    queryKey: ['POST /api/sales/preview', origin],
    queryFn: () => api('POST /api/sales/preview', { body: origin }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const known = preview.data;
  const productId = typed.productId ?? known?.productId ?? '';
  const product = known?.products.find(({ id }) => id === productId);
  const listed = product?.amount ? amountFor(Number(quantity), product.amount) : 0;
  const amount = typed.amount ?? (listed > 0 ? listed.toLocaleString('en') : '');
  const lacksReference = pasted.trim() !== '' && !reference;

  const record = useMutation({
    mutationFn: () =>
      api('POST /api/sales', {
        body: {
          postId,
          inboxItemId,
          // Typed words without a reference are sent for the server to refuse, so that a slip does not lose the credit.
          reference: lacksReference ? '?' : reference,
          productId: productId || null,
          channelId: typed.channelId || channelId,
          quantity: Number(quantity),
          amount: Number(amount.replace(/[,\s]/g, '')),
          idempotencyKey,
        },
      }),
    onSuccess({ message, sale }) {
      onClose();
      onRecorded?.();
      toast(
        'good',
        message,
        <Button size="compact" className="pointer-events-auto" onClick={() => void undoSale(sale.id)}>
          <Undo2 /> Undo
        </Button>,
      );
      void refreshSales();
    },
  });

  return (
    <Form className="space-y-4" onSubmit={() => record.mutate()}>
      {!postId && (
        <TextField
          label="Reference"
          optional
          placeholder="KM482"
          autoComplete="off"
          maxLength={MAX_PASTED_LENGTH}
          hint={!known?.reference && "Type it, or paste the customer's whole message."}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
      )}
      <ErrorAlert error={preview.error} />
      {known && <Source {...known} />}
      {known && known.products.length > 0 && (
        <Choice
          label="Product"
          value={product?.id ?? ''}
          options={[
            ['', 'Something else, or several'],
            ...known.products.map(({ id, name }) => [id, name] as const),
          ]}
          onChoose={(id) => setTyped({ ...typed, productId: id, amount: undefined })}
        />
      )}
      {known && known.accounts.length > 0 && (
        <Choice
          label="Where the customer saw it"
          value={typed.channelId ?? ''}
          options={[
            ['', 'I do not know'],
            ...known.accounts.map(
              (one) => [one.channelId, `${NETWORK_NAMES[one.network].short}: ${one.name}`] as const,
            ),
          ]}
          onChoose={(id) => setTyped({ ...typed, channelId: id })}
        />
      )}
      <div>
        <div className="grid grid-cols-2 gap-3">
          <Quantity value={quantity} onChange={setQuantity} />
          <TextField
            label="Total paid (KES)"
            required
            inputMode="decimal"
            autoComplete="off"
            pattern="[\d, ]+(\.\d{1,2})?"
            title="A number, such as 1,500"
            value={amount}
            onChange={({ target }) => setTyped({ ...typed, amount: target.value })}
          />
        </div>
        <p className="mt-1.5 text-sm text-muted">
          {preview.isPending ? 'Looking up the price...' : priceNote(product)}
        </p>
      </div>
      <ErrorAlert error={record.error} title="The sale was not recorded." />
      <SubmitActions
        onClose={onClose}
        busy={record.isPending}
        disabled={preview.isPending || preview.isPlaceholderData}
      >
        Record sale
      </SubmitActions>
    </Form>
  );
}

function Source({ reference, postText, network, onShopPage }: SalePreview) {
  if (!reference && postText === null) return null;
  const place = onShopPage ? 'your shop page' : postText === null ? 'an answer' : 'this post';
  return (
    <output className="flex items-center gap-3 rounded-xl bg-sunken p-3 text-sm">
      {network && <NetworkIcon network={network} />}
      <span className="min-w-0">
        <b className="block">
          {reference ? `${reference} is from` : 'From'} {place}
          {network && `${onShopPage ? ', through' : ' on'} ${NETWORK_NAMES[network].short}`}
        </b>
        {postText && <span className="line-clamp-2 wrap-anywhere text-muted">{postText}</span>}
      </span>
    </output>
  );
}

function Quantity({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const count = Math.floor(Number(value));
  return (
    <div className="relative [&_input]:px-11 [&_input]:text-center">
      <TextField
        label="Quantity"
        required
        inputMode="numeric"
        pattern="[1-9]\d*"
        title="A whole number"
        maxLength={String(MAX_QUANTITY).length}
        value={value}
        onChange={({ target }) => onChange(target.value.replace(/\D/g, ''))}
      />
      <Button
        variant="quiet"
        size="compact"
        aria-label="One fewer"
        className="absolute bottom-0 left-0"
        disabled={count <= 1}
        onClick={() => onChange(String(count - 1))}
      >
        <Minus />
      </Button>
      <Button
        variant="quiet"
        size="compact"
        aria-label="One more"
        className="absolute right-0 bottom-0"
        onClick={() => onChange(String(count + 1))}
      >
        <Plus />
      </Button>
    </div>
  );
}

function priceNote(product: SalePreview['products'][number] | undefined): string {
  if (!product?.price) return 'Type how much was paid.';
  return product.amount
    ? `Today's price is ${product.price}.`
    : `Its price is "${product.price}", so type how much was paid.`;
}
