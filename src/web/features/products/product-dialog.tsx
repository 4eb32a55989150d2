import { useIsMutating, useMutation, useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ProductItem } from '../../../contract/products.ts';
import { PRODUCT_LENGTHS } from '../../../domain/brand/products.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { refreshFacts } from '../../shared/fact-changes/change-notice.tsx';
import { ConfirmChange, usePreviewChange } from '../../shared/fact-changes/confirm-change.tsx';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions, SubmitActions } from '../../ui/dialog.tsx';
import { CheckField, Form, TextArea, TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';
import { FillGaps } from './fill-gaps.tsx';
import { PHOTO_UPLOAD, PhotosField } from './photos-field.tsx';
import type { ProductOutcome } from './stock-switch.tsx';

type Draft = Omit<ProductItem, 'id' | 'mediaIds'>;
/** Only what was changed is held and sent, so the rest follows a teammate's edits. */
export type Changes = Partial<Draft>;

const BLANK: Draft = { name: '', price: '', details: '', photos: [], soldOut: false };

interface Props {
  product: ProductItem | undefined;
  changes: Changes;
  onChange: (change: Changes) => void;
  onSaved: (outcome: ProductOutcome) => void;
  onClose: () => void;
}

export function ProductDialog({ product, changes, onChange, onSaved, onClose }: Props) {
  const [isDeleting, setDeleting] = useState(false);
  const isUploading = useIsMutating({ mutationKey: PHOTO_UPLOAD }) > 0;
  const draft = { ...BLANK, ...product, ...changes };
  const field = (name: keyof typeof PRODUCT_LENGTHS) => ({
    value: draft[name],
    maxLength: PRODUCT_LENGTHS[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });

  async function finish(message: string) {
    await refreshFacts();
    onClose();
    toast('good', message);
  }

  const save = useMutation({
    async mutationFn() {
      const { photos, ...typed } = changes;
      const body = { ...typed, mediaIds: photos?.map(({ id }) => id) };
      if (product) onSaved(await api('PUT /api/products/:id', { params: { id: product.id }, body }));
      else await api('POST /api/products', { body: { ...body, name: draft.name } });
    },
    onSuccess: () => finish(product ? 'Product saved.' : 'Product added.'),
    onError: () => preview.reset(),
  });
  const preview = usePreviewChange(
    (id: string) => {
      const { name, price, soldOut } = changes;
      return api('POST /api/products/:id/preview', { params: { id }, body: { name, price, soldOut } });
    },
    (): void => save.mutate(),
  );
  const error = preview.error ?? save.error;

  return (
    <Dialog title={product ? 'Change the product' : 'Add a product'} onClose={onClose}>
      <Form className="space-y-3" onSubmit={() => (product ? preview.mutate(product.id) : save.mutate())}>
        <PhotosField photos={draft.photos} onChange={(photos) => onChange({ photos })} />
        <TextField label="Name" required placeholder="Red heels" {...field('name')} />
        <TextField
          label="Price"
          optional
          placeholder="2,500"
          hint="A bare number means KES."
          {...field('price')}
        />
        <TextArea
          label="Details"
          optional
          rows={2}
          placeholder="Sizes, colours or what is included"
          {...field('details')}
        />
        <div className="flex items-center justify-between gap-3">
          <CheckField
            checked={draft.soldOut}
            onChange={({ target }) => onChange({ soldOut: target.checked })}
          >
            Sold out
          </CheckField>
          {product && (
            <Button variant="quiet" size="compact" onClick={() => setDeleting(true)}>
              <Trash2 /> Delete
            </Button>
          )}
        </div>
        {product?.soldOut && (
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-sm text-muted">Its posts are held.</p>
            <FillGaps id={product.id} onLeave={onClose} />
          </div>
        )}
        <div className="tall:sticky -bottom-6 -mb-6 space-y-3 bg-surface pt-3 pb-5 *:mt-0">
          <ErrorAlert error={error} title="The product was not saved." />
          <SubmitActions onClose={onClose} busy={save.isPending || preview.isPending} disabled={isUploading}>
            Save
          </SubmitActions>
        </div>
      </Form>
      <ConfirmChange preview={preview} isBusy={save.isPending} onConfirm={save.mutate} />
      {product && isDeleting && (
        <ConfirmDelete
          product={product}
          onDeleted={({ message }) => finish(message)}
          onClose={() => setDeleting(false)}
        />
      )}
    </Dialog>
  );
}

function ConfirmDelete({
  product: { id, name },
  onDeleted,
  onClose,
}: {
  product: ProductItem;
  onDeleted: (answer: { message: string }) => Promise<void>;
  onClose: () => void;
}) {
  const remove = useMutation({
    mutationFn: () => api('DELETE /api/products/:id', { params: { id } }),
    onSuccess: onDeleted,
  });
  // Deleting holds the same posts as selling out does.
  const { data: effect } = useQuery({
    queryKey: ['POST /api/products/:id/preview', id],
    queryFn: () => api('POST /api/products/:id/preview', { params: { id }, body: { soldOut: true } }),
    gcTime: 0,
  });
  const held = effect?.held ? countOf(effect.held, 'waiting post') : 'any waiting post';
  return (
    <Dialog title="Delete this product?" onClose={onClose}>
      <p className="wrap-anywhere text-muted">
        {name} will be gone for good. Its photos stay in the gallery, and {held} about it will be held until
        you have had a look.
      </p>
      <ErrorAlert error={remove.error} className="mt-4" title="The product was not deleted." />
      <DialogActions onClose={onClose} closeLabel="Keep it">
        <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate()}>
          Delete product
        </Button>
      </DialogActions>
    </Dialog>
  );
}
