import { useMutation } from '@tanstack/react-query';
import { Bookmark, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { fillBlanks, withBlanks, type Fillings } from '../../../domain/answers/saved-replies.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';

const NO_FILLINGS: Fillings = { product: null, price: null, link: null };

interface Props {
  /** What is in the reply box, which is offered for saving. */
  text: string;
  fillings: Fillings | undefined;
  onUse: (text: string) => void;
}

export function SavedReplies(props: Props) {
  const [isOpen, setOpen] = useState(false);
  // Read ahead, or the dialog would open on its text field and raise the keyboard over the list.
  useApi('GET /api/saved-replies');
  return (
    <>
      <Button size="compact" aria-label="Saved replies" onClick={() => setOpen(true)}>
        <Bookmark />
        Saved
      </Button>
      {isOpen && <SavedDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function SavedDialog({ text, fillings = NO_FILLINGS, onUse, onClose }: Props & { onClose: () => void }) {
  const saved = useApi('GET /api/saved-replies');
  const [added, setAdded] = useState(() => withBlanks(text, fillings));
  const change = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSuccess: () => refresh('GET /api/saved-replies'),
  });
  const add = () => api('POST /api/saved-replies', { body: { text: added } }).then(() => setAdded(''));

  return (
    <Dialog title="Saved replies" onClose={onClose}>
      <Loaded query={saved} what="your saved replies">
        {(replies) => (
          <ul className="-mx-1 mb-3 max-h-[40dvh] space-y-2 overflow-y-auto p-1 empty:hidden">
            {replies.map((reply) => (
              <li key={reply.id} className="flex items-center gap-1">
                <button
                  type="button"
                  onClick={() => {
                    onUse(reply.text);
                    onClose();
                  }}
                  className="min-h-11 min-w-0 flex-1 rounded-xl border border-edge/60 px-3 py-2 text-left text-sm wrap-anywhere hover:bg-sunken"
                >
                  {fillBlanks(reply.text, fillings)}
                </button>
                <Button
                  variant="quiet"
                  size="compact"
                  aria-label={`Delete “${reply.text}”`}
                  disabled={change.isPending}
                  onClick={() => {
                    // It waits in the field below, so that a slip can be saved again.
                    setAdded(reply.text);
                    change.mutate(() => api('DELETE /api/saved-replies/:id', { params: { id: reply.id } }));
                  }}
                >
                  <Trash2 />
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <TextArea
        label="A reply to save"
        hint="{product}, {price} and {link} are filled in each time, so the price is always today's."
        rows={3}
        value={added}
        onChange={({ target }) => setAdded(target.value)}
      />
      <ErrorAlert error={change.error} className="mt-3" />
      <DialogActions onClose={onClose} closeLabel="Close">
        <Button
          variant="primary"
          disabled={!added.trim()}
          busy={change.isPending}
          onClick={() => change.mutate(add)}
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
