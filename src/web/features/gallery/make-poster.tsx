import { Palette } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { refreshGallery } from '../../shared/media/use-gallery.ts';
import { PosterEditor } from '../../shared/poster-editor/poster-editor.tsx';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';

/** Opens the editor for a poster that is kept in the gallery. */
export function MakePoster({ from, className }: { from?: MediaItem; className?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="compact" className={className} onClick={() => setOpen(true)}>
        <Palette />
        {from ? 'Make a poster from this' : 'Make a poster'}
      </Button>
      {isOpen && (
        <PosterEditor
          from={from}
          onClose={() => setOpen(false)}
          onSaved={() => {
            setOpen(false);
            toast('good', 'The poster is in your gallery.');
            void refreshGallery();
          }}
        />
      )}
    </>
  );
}
