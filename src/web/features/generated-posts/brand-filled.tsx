import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { CONTACT_NAMES } from '../../../domain/facts/contacts.ts';
import { CONTACTS } from '../../../domain/facts/stated.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { Link } from '../../ui/link.tsx';
import { toast } from '../../ui/toast.ts';

const NAMES = { ...CONTACT_NAMES, whatsapp: 'WhatsApp' };

/** Fills the Brand once the user has saved the run's last post, so that its posts stay as they were read. */
export function useBrandFill({ id, ideas: { saved, unsaved }, writing }: RunView) {
  const mayFill = useMay('editor');
  const filling = useMutation({
    mutationFn: () => api('POST /api/runs/:id/fill-brand', { params: { id } }),
    onSuccess: () => void refresh('GET /api/brand'),
  });
  const isSaved = saved > 0 && unsaved === 0 && !writing;
  const wasSaved = useRef(isSaved);
  const { mutate } = filling;
  useEffect(() => {
    if (mayFill && isSaved && !wasSaved.current) mutate();
    wasSaved.current = isSaved;
  }, [mayFill, isSaved, mutate]);
  return { filled: filling.data?.filled ?? {}, onUndone: filling.reset };
}

export function BrandFilled({ filled, onUndone }: ReturnType<typeof useBrandFill>) {
  const undoing = useMutation({
    mutationFn: () => api('POST /api/brand/undo-fill', { body: { filled } }),
    onSuccess({ message }) {
      toast('good', message);
      onUndone();
      void refresh('GET /api/brand');
    },
    onError: (error) => toast('bad', 'Nothing was undone.', causeOf(error)),
  });
  const facts = CONTACTS.flatMap((contact) =>
    filled[contact] ? `${NAMES[contact]} ${filled[contact]}` : [],
  );
  if (facts.length === 0) return null;
  return (
    <div className="flex items-center gap-2 rounded-xl bg-sunken py-2 pr-2 pl-3.5 text-sm">
      <output className="min-w-0 flex-1">
        Kept in your{' '}
        <Link to="/brand" className="link">
          Brand
        </Link>{' '}
        for later posts: {facts.join(', ')}.
      </output>
      <Button size="compact" busy={undoing.isPending} onClick={() => undoing.mutate()}>
        Undo
      </Button>
    </div>
  );
}
