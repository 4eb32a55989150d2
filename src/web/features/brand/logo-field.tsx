import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { addToGallery } from '../../shared/media/add-to-gallery.ts';
import { PickPicture } from '../../shared/media/pick-picture.tsx';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { explain } from '../../shared/plan/explain.tsx';
import { Button } from '../../ui/button.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { toast } from '../../ui/toast.ts';
import type { SectionProps } from './draft.ts';

export function LogoField({ draft: { logo }, onChange }: SectionProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const [isPicking, setPicking] = useState(false);
  const upload = useMutation({
    mutationFn: (file: File) =>
      addToGallery(file, { shrink: true, onProgress: () => {}, signal: new AbortController().signal }),
    onSuccess: ([added = null]) => onChange({ logo: added }),
    onError: (error) => toast('bad', 'The logo was not uploaded.', explain(error)),
  });

  return (
    <fieldset className="mt-5 min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Logo</legend>
      <div className="flex flex-wrap items-center gap-2">
        {logo && <Thumbnail item={logo} className="size-14 rounded-xl object-contain p-1" />}
        <FileInput ref={chooser} accept="image/*" hidden onFiles={([file]) => file && upload.mutate(file)} />
        {logo ? (
          <Button onClick={() => onChange({ logo: null })}>Remove the logo</Button>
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
        <PickPicture
          title="Choose your logo"
          onPick={(picked) => onChange({ logo: picked })}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}
