import { Image, Palette, SlidersHorizontal, Trash2, Undo2, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { RunIdea, RunPost } from '../../../contract/runs.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { PosterEditor } from '../../shared/poster-editor/poster-editor.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { CardSettings } from './card-settings.tsx';
import { MediaField } from './media-field.tsx';
import { Rewrite } from './rewrite.tsx';
import { ShareSettings } from './share-settings.tsx';
import type { Edits } from './use-edits.ts';

const TOOLS = [
  ['rewrite', 'Rewrite', WandSparkles],
  ['picture', 'Picture', Image],
  ['settings', 'Settings', SlidersHorizontal],
  ['drop', 'Drop', Trash2],
] as const;

interface Props {
  idea: RunIdea;
  /** The one whose tab is open. */
  wording: RunPost;
  edits: Edits;
  onDrop: () => void;
}

export function CardTools({ idea, wording, edits, onDrop }: Props) {
  const { id, network, text } = wording;
  const [open, setOpen] = useState<'rewrite' | 'picture' | 'poster' | 'settings'>();
  const [undo, setUndo] = useState<{ from: string; to: RunIdea }>();
  const close = () => setOpen(undefined);

  // A network that takes only video cannot share the others' picture, so its file is its own.
  const takesPictures = RULES[network].maxImages > 0;
  const { attachments } = takesPictures ? idea : wording;
  const picture = attachments.find(({ type }) => type === 'image');
  const attach = (media: MediaItem[]) =>
    takesPictures
      ? edits.changeIdea(idea.id, { attachments: media })
      : edits.change(id, { attachments: media });

  function restore({ wordings }: RunIdea) {
    for (const one of wordings.filter(({ saved }) => saved === null))
      edits.change(one.id, { text: one.text, attachments: one.attachments });
  }

  return (
    <>
      {undo?.from === textsOf(idea) && (
        <Button onClick={() => restore(undo.to)}>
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
          idea={idea}
          edits={edits}
          onClose={close}
          onRewritten={(rewritten) => {
            // No undo for a flagged text: restoring it counts as the user's own edit, which clears its flags.
            if (idea.wordings.every(({ flags }) => flags.length === 0))
              setUndo({ from: textsOf(rewritten), to: idea });
            close();
          }}
        />
      )}
      {open === 'picture' && (
        <Dialog title="Swap the picture" onClose={close}>
          <MediaField media={attachments} onChange={attach} />
          {takesPictures && (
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
            attach(picture ? attachments.map((item) => (item === picture ? poster : item)) : [poster]);
            close();
          }}
        />
      )}
      {open === 'settings' && (
        <Dialog title={`${NETWORK_NAMES[network].card} settings`} onClose={close}>
          <div className="space-y-4">
            <CardSettings post={wording} onChange={(edit) => edits.change(id, edit)} />
            <ShareSettings post={wording} edits={edits} />
          </div>
          <DialogActions onClose={close} closeLabel="Done" />
        </Dialog>
      )}
    </>
  );
}

const textsOf = ({ wordings }: RunIdea) => wordings.map(({ text }) => text).join('\n');
