import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { toast } from '../../ui/toast.ts';
import { addToGallery } from '../gallery/add-to-gallery.ts';
import { Thumbnail } from '../gallery/thumbnail.tsx';
import { explain } from '../limits/explain.tsx';
import type { Draft, SectionProps } from './draft.ts';

const SHOWN = 60;

export function LogoField({ draft: { logo }, onChange }: SectionProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const [isPicking, setPicking] = useState(false);
  const upload = useMutation({
    mutationFn: (file: File) =>
      addToGallery(file, { shrink: true, onProgress: () => {}, signal: new AbortController().signal }),
    onSuccess: ([added = null]) => onChange({ logo: added }),
    onError: (error) => toast('bad', 'The logo was not uploaded.', explain(error)),
  });

  function pick(picked: Draft['logo']) {
    onChange({ logo: picked });
    setPicking(false);
  }

  return (
    <fieldset className="mt-5 min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Logo</legend>
      <div className="flex flex-wrap items-center gap-2">
        {logo && <Thumbnail item={logo} className="size-14 rounded-xl object-contain p-1" />}
        <input
          ref={chooser}
          type="file"
          accept="image/*"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) upload.mutate(file);
            target.value = '';
          }}
        />
        {logo ? (
          <Button onClick={() => pick(null)}>Remove the logo</Button>
        ) : (
          <>
            <Button busy={upload.isPending} onClick={() => chooser.current?.click()}>
              <Upload /> Upload
            </Button>
            <Button onClick={() => setPicking(true)}>From gallery</Button>
          </>
        )}
      </div>
      {isPicking && (
        <Dialog title="Choose your logo" onClose={() => setPicking(false)}>
          <Pictures onPick={pick} />
        </Dialog>
      )}
    </fieldset>
  );
}

function Pictures({ onPick }: { onPick: (picked: Draft['logo']) => void }) {
  const gallery = useApi('GET /api/media', { query: { type: 'image', limit: SHOWN } });
  return (
    <Loaded query={gallery} what="media">
      {(items) => (
        <div className="grid grid-cols-3 gap-2 sm:grid-cols-4">
          {items.length === 0 && (
            <p className="col-span-full text-sm text-muted">Your gallery has no pictures yet.</p>
          )}
          {items.map((item) => (
            <button key={item.id} type="button" className="rounded-xl" onClick={() => onPick(item)}>
              <Thumbnail item={item} className="aspect-square w-full rounded-xl object-contain" />
            </button>
          ))}
        </div>
      )}
    </Loaded>
  );
}
