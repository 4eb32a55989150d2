import { useMutation } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { HashtagSet } from '../../../contract/composer.ts';
import { MAX_SET_NAME, MAX_SET_TEXT, withHashtags } from '../../../domain/text/hashtag-sets.ts';
import { distinct } from '../../../domain/text/hashtags.ts';
import { countOf, findHashtags } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { Form, TextArea, TextField } from '../../ui/fields.tsx';

interface Props {
  text: string;
  onUse: (text: string) => void;
  onClose: () => void;
}

export default function HashtagSets({ text, onUse, onClose }: Props) {
  const sets = useApi('GET /api/hashtag-sets');
  const [form, setForm] = useState({ name: '', hashtags: distinct(findHashtags(text)).join(' ') });
  const change = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onSuccess: () => refresh('GET /api/hashtag-sets'),
  });
  const edit = ({ name, hashtags }: HashtagSet) => setForm({ name, hashtags: hashtags.join(' ') });
  const remove = (set: HashtagSet) =>
    change.mutate(() => api('DELETE /api/hashtag-sets/:id', { params: { id: set.id } }));
  const replaces = sets.data?.some(({ name }) => name.toLowerCase() === form.name.trim().toLowerCase());
  const error = change.error ?? sets.error;

  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        {sets.isPending && 'Loading your sets...'}
        {sets.data?.length === 0 && 'Save the hashtags that you use often, then add them with one tap.'}
        {Boolean(sets.data?.length) && 'Tap a set to add it to your text.'}
      </p>
      <ul className="max-h-[35dvh] divide-y divide-line overflow-y-auto rounded-xl border border-line empty:hidden">
        {sets.data?.map((set) => (
          <li key={set.id} className="flex items-center">
            <button
              type="button"
              className="min-h-11 min-w-0 flex-1 px-3 py-2 text-left text-sm -outline-offset-2 *:block *:truncate hover:bg-sunken"
              onClick={() => {
                onUse(withHashtags(text, set.hashtags));
                onClose();
              }}
            >
              <b>{set.name}</b>
              <span className="text-muted">{set.hashtags.join(' ')}</span>
            </button>
            <Button variant="quiet" size="compact" aria-label={`Edit ${set.name}`} onClick={() => edit(set)}>
              <Pencil />
            </Button>
            <ConfirmButton
              variant="quiet"
              size="compact"
              aria-label={`Delete ${set.name}`}
              question={`Delete ${set.name}?`}
              says={`The set and its ${countOf(set.hashtags.length, 'hashtag')} go, for everyone in this workspace. Posts keep theirs.`}
              verb="Delete set"
              onConfirm={() => remove(set)}
            >
              <Trash2 />
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <Form
        className="space-y-3"
        onSubmit={() => {
          change.mutate(() => api('POST /api/hashtag-sets', { body: form }), {
            onSuccess: () => setForm({ name: '', hashtags: '' }),
          });
        }}
      >
        <TextField
          label="Name of the set"
          required
          maxLength={MAX_SET_NAME}
          value={form.name}
          onChange={({ target }) => setForm({ ...form, name: target.value })}
        />
        <TextArea
          label="Its hashtags"
          required
          rows={2}
          maxLength={MAX_SET_TEXT}
          placeholder="#MadeInKenya #Nairobi"
          value={form.hashtags}
          onChange={({ target }) => setForm({ ...form, hashtags: target.value })}
        />
        <ErrorAlert error={error} />
        <DialogActions onClose={onClose} closeLabel="Close">
          <Button type="submit" variant="primary" busy={change.isPending}>
            {replaces ? 'Replace set' : 'Save set'}
          </Button>
        </DialogActions>
      </Form>
    </div>
  );
}
