import { Image, Palette, SlidersHorizontal, Trash2, Undo2, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import type { RunPost } from '../../../contract/runs.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { PosterEditor } from '../posters/poster-editor.tsx';
import { CardSettings } from './card-settings.tsx';
import { MediaField } from './media-field.tsx';
import { Rewrite } from './rewrite.tsx';
import { ShareSettings } from './share-settings.tsx';
import type { Edit, Edits } from './use-edits.ts';

const TOOLS = [
  ['rewrite', 'Rewrite', WandSparkles],
  ['picture', 'Picture', Image],
  ['settings', 'Settings', SlidersHorizontal],
  ['drop', 'Drop', Trash2],
] as const;

export function CardTools({ post, edits, onDrop }: { post: RunPost; edits: Edits; onDrop: () => void }) {
  const { id, network, text, attachments } = post;
  const [open, setOpen] = useState<'rewrite' | 'picture' | 'poster' | 'settings'>();
  const [undo, setUndo] = useState<{ from: string; to: Edit }>();
  const close = () => setOpen(undefined);
  const change = (edit: Edit) => edits.change(id, edit);
  const picture = attachments.find(({ type }) => type === 'image');

  return (
    <>
      {undo?.from === text && (
        <Button onClick={() => change(undo.to)}>
          <Undo2 />
          Undo the rewrite
        </Button>
      )}
      <div className="grid grid-cols-4 gap-1 rounded-xl bg-sunken p-1">
        {TOOLS.map(([tool, label, Icon]) => (
          <button
            key={tool}
            type="button"
            onClick={() => (tool === 'drop' ? onDrop() : setOpen(tool))}
            className="grid min-h-13 place-items-center content-center gap-1 rounded-lg text-xs font-bold hover:bg-surface disabled:opacity-55"
          >
            <Icon size={18} className="text-muted" />
            {label}
          </button>
        ))}
      </div>
      {open === 'rewrite' && (
        <Rewrite
          post={post}
          edits={edits}
          onClose={close}
          onRewritten={(rewritten) => {
            // Typed back in, a flagged text would lose its flags.
            if (post.flags.length === 0) setUndo({ from: rewritten.text, to: { text, attachments } });
            close();
          }}
        />
      )}
      {open === 'picture' && (
        <Dialog title="Swap the picture" onClose={close}>
          <MediaField media={attachments} onChange={(media) => change({ attachments: media })} />
          {RULES[network].maxImages > 0 && (
            <Button className="mt-4 w-full" onClick={() => setOpen('poster')}>
              <Palette />
              Open the poster editor
            </Button>
          )}
          <DialogActions onClose={close} closeLabel="Done" />
        </Dialog>
      )}
      {open === 'poster' && (
        <PosterEditor
          {...{ network, text }}
          from={picture}
          onClose={close}
          onSaved={(poster) => {
            change({
              attachments: picture ? attachments.map((item) => (item === picture ? poster : item)) : [poster],
            });
            close();
          }}
        />
      )}
      {open === 'settings' && (
        <Dialog title={`${NETWORK_NAMES[network].card} settings`} onClose={close}>
          <div className="space-y-4">
            <CardSettings post={post} onChange={change} />
            <ShareSettings post={post} edits={edits} />
          </div>
          <DialogActions onClose={close} closeLabel="Done" />
        </Dialog>
      )}
    </>
  );
}
