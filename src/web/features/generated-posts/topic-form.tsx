import { useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { RunTopic } from '../../../contract/runs.ts';
import { PRODUCT_LENGTHS } from '../../../domain/brand/products.ts';
import { MAX_INSTRUCTION_LENGTH } from '../../../domain/planning/brief.ts';
import { TOPIC_KIND_NAMES, TOPIC_KINDS } from '../../../domain/writing/topic.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice, Form, TextArea, TextField, toggled } from '../../ui/fields.tsx';
import { useCorrection, type Correction } from './use-correction.ts';
import type { Edits } from './use-edits.ts';

interface Props {
  topic: RunTopic;
  /** All of the brief's. */
  photos: MediaItem[];
  edits: Edits;
  onClose: () => void;
}

export function TopicForm({ topic, photos, edits, onClose }: Props) {
  const correction = useCorrection(edits);
  const [changes, setChanges] = useState<Correction>({});
  const change = (fields: Correction) => setChanges({ ...changes, ...fields });
  const mediaIds = changes.mediaIds ?? topic.photos.map(({ id }) => id);
  const offered = [...photos, ...topic.photos.filter((own) => !photos.some(({ id }) => id === own.id))];

  function save() {
    if (Object.keys(changes).length === 0) onClose();
    else correction.mutate({ id: topic.id, ...changes }, { onSuccess: onClose });
  }

  return (
    <Form className="grid grid-cols-2 gap-3 bg-sunken/60 p-4 md:grid-cols-4" onSubmit={save}>
      <TextField
        label="Name"
        className="max-md:col-span-2"
        maxLength={PRODUCT_LENGTHS.name}
        defaultValue={topic.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <TextField
        label="Price"
        maxLength={PRODUCT_LENGTHS.price}
        defaultValue={topic.price}
        onChange={({ target }) => change({ price: target.value })}
      />
      <Choice
        label="Kind"
        value={changes.kind ?? topic.kind}
        options={TOPIC_KINDS.map((kind) => [kind, TOPIC_KIND_NAMES[kind]])}
        onChoose={(kind) => change({ kind })}
      />
      <TextField
        label={(changes.kind ?? topic.kind) === 'offer' ? 'Last date of the offer' : 'Date'}
        type="date"
        className="max-md:col-span-2"
        defaultValue={topic.date ?? ''}
        onChange={({ target }) => change({ date: target.value || null })}
      />
      {(topic.kind !== 'advice' || topic.details.length > 0) && (
        <TextArea
          label="What it says, a line each"
          className="col-span-full"
          rows={Math.min(8, topic.details.length + 2)}
          maxLength={MAX_INSTRUCTION_LENGTH}
          defaultValue={topic.details.join('\n')}
          onChange={({ target }) => change({ details: target.value.split('\n') })}
        />
      )}
      {offered.length > 0 && (
        <fieldset className="col-span-full min-w-0">
          <legend className="mb-1.5 text-sm font-semibold">Its photos</legend>
          <div className="flex flex-wrap gap-2">
            {offered.map((item) => (
              <label
                key={item.id}
                className="relative cursor-pointer rounded-xl ring-accent has-checked:ring-2"
              >
                <Thumbnail item={item} className="size-16 rounded-xl object-cover" />
                <input
                  type="checkbox"
                  checked={mediaIds.includes(item.id)}
                  onChange={() => change({ mediaIds: toggled(mediaIds, item.id) })}
                  className="absolute top-1 left-1 size-5"
                />
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <ErrorAlert error={correction.error} className="col-span-full" />
      <div className="col-span-full flex flex-wrap items-center justify-end gap-2">
        <p className="text-sm text-muted max-md:w-full md:flex-1">
          Its posts that are not scheduled yet follow, at no cost. Those that you edited are not written
          again.
        </p>
        <Button className="max-md:flex-1" onClick={onClose}>
          Cancel
        </Button>
        <Button type="submit" variant="primary" className="max-md:flex-1" busy={correction.isPending}>
          Correct it
        </Button>
      </div>
    </Form>
  );
}
