import { Camera, ImagePlus, Images, Package, type LucideIcon } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Output } from '../../api/client.ts';
import { Uploads } from '../../shared/media/uploads.tsx';
import { toggled } from '../../ui/fields.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import { useFileDrop } from '../../ui/use-file-drop.ts';
import type { FormSection } from './brief-form-state.ts';
import { PhotoTile, ProductTile } from './photo-tiles.tsx';
import { useKnownProducts } from './use-known-products.ts';
import type { Photos } from './use-photos.ts';

const GalleryPicker = lazyDialog(
  'Choose from the gallery',
  () => import('../../shared/media/gallery-picker.tsx'),
);
const ProductPicker = lazyDialog('Choose from your products', () => import('./product-picker.tsx'));

interface Props extends FormSection {
  photos: Photos;
  products: Output<'GET /api/products'>['products'];
}

export function PhotoField({ form, change, photos, products }: Props) {
  const { attaching, upload, edit, describe } = photos;
  const known = useKnownProducts(form);
  const input = useRef<HTMLInputElement>(null);
  const [picking, setPicking] = useState<'gallery' | 'products'>();
  const isOver = useFileDrop(upload);
  const close = () => setPicking(undefined);
  const toggleProduct = (id: string) => change({ productIds: toggled(form.productIds, id) });

  function openFiles(withCamera: boolean) {
    if (!input.current) return;
    input.current.accept = withCamera ? 'image/*' : 'image/*,video/*,.heic,.heif';
    if (withCamera) input.current.setAttribute('capture', 'environment');
    else input.current.removeAttribute('capture');
    input.current.click();
  }

  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className="mb-1.5 text-sm font-semibold">Photos</legend>
      <div
        className={`flex gap-1 rounded-xl border border-dashed p-1 ${isOver ? 'border-accent bg-accent-soft' : 'border-edge bg-page'}`}
      >
        <Source Icon={ImagePlus} label="Upload" onClick={() => openFiles(false)} />
        <Source Icon={Camera} label="Camera" isForPhones onClick={() => openFiles(true)} />
        <Source Icon={Images} label="Gallery" onClick={() => setPicking('gallery')} />
        <Source Icon={Package} label="Products" onClick={() => setPicking('products')} />
      </div>
      <Uploads attaching={attaching} />
      <ul className="-mx-4 flex gap-2 overflow-x-auto px-4 py-1 empty:hidden sm:-mx-1 sm:flex-wrap sm:px-1">
        {form.photos.map((photo, index) => (
          <PhotoTile
            key={photo.item.id}
            {...{ photo, known }}
            number={index + 1}
            onDescribe={(fields) => describe(photo.item.id, fields)}
            onRemove={() => edit((all) => all.filter(({ id }) => id !== photo.item.id))}
          />
        ))}
        {products.map((product) => (
          <ProductTile key={product.id} product={product} onRemove={() => toggleProduct(product.id)} />
        ))}
      </ul>
      <FileInput ref={input} hidden multiple onFiles={upload} />
      {picking === 'gallery' && (
        <GalleryPicker media={form.photos.map(({ item }) => item)} onEdit={edit} onClose={close} />
      )}
      {picking === 'products' && (
        <ProductPicker chosen={form.productIds} onToggle={toggleProduct} onClose={close} />
      )}
    </fieldset>
  );
}

interface SourceProps {
  Icon: LucideIcon;
  label: string;
  isForPhones?: boolean;
  onClick: () => void;
}

function Source({ Icon, label, isForPhones = false, onClick }: SourceProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className={`grid min-h-15 flex-1 place-items-center content-center gap-1 rounded-lg text-xs font-bold hover:bg-accent-soft ${isForPhones ? 'sm:pointer-fine:hidden' : ''}`}
    >
      <Icon size={22} className="text-accent" />
      {label}
    </button>
  );
}
