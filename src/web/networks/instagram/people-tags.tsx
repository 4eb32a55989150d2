import { useState, type KeyboardEvent, type MouseEvent } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { MAX_PEOPLE_TAGS } from '../../../domain/networks/instagram/limits.ts';
import { instagramRules } from '../../../domain/networks/instagram/rules.ts';
import type { PeopleTag, PostOptions } from '../../../domain/networks/post-content.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Picture } from '../preview/pictures.tsx';
import { layOut } from '../preview/preview-post.ts';
import { withTags } from './tag-labels.tsx';
import { AddUsername, Chosen } from './usernames.tsx';

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-0.05, 0],
  ArrowRight: [0.05, 0],
  ArrowUp: [0, -0.05],
  ArrowDown: [0, 0.05],
};

const onPhoto = (share: number) => Math.round(Math.min(1, Math.max(0, share)) * 100) / 100;

interface Props {
  media: MediaItem[];
  options: PostOptions;
  tags: PeopleTag[];
  onChange: (tags: PeopleTag[]) => void;
}

export function PeopleTags({ media, options, tags, onChange }: Props) {
  const files = withTags(layOut(instagramRules, { media, options }).files, tags);
  // In a carousel only the photos take tags.
  const taggable = files.flatMap(({ type }, index) => (type === 'image' || files.length === 1 ? index : []));
  const [picked, setPicked] = useState<number>();
  const [moved, setMoved] = useState<string>();
  const shown = picked ?? taggable[0] ?? 0;
  const file = files[shown];
  const here = tags.filter((tag) => (tag.file ?? 0) === shown);
  const moving =
    file?.type === 'image' ? (here.find(({ username }) => username === moved) ?? here.at(-1)) : undefined;

  function add(username: string) {
    // Each starts a little lower than the last, so that none hides another.
    onChange([...tags, { username, file: shown, x: 0.5, y: onPhoto(0.3 + 0.12 * (here.length % 5)) }]);
    setMoved(username);
  }
  const moveTo = (x: number, y: number) =>
    onChange(tags.map((tag) => (tag === moving ? { ...tag, x: onPhoto(x), y: onPhoto(y) } : tag)));

  function moveByTap({ currentTarget, clientX, clientY, detail: taps }: MouseEvent) {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    if (taps > 0) moveTo((clientX - left) / width, (clientY - top) / height);
  }
  function moveByKey(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo((moving?.x ?? 0.5) + step[0], (moving?.y ?? 0.5) + step[1]);
  }

  return (
    <div className="space-y-2">
      {taggable.length > 1 && (
        <SelectField
          label="Photo to tag"
          value={shown}
          onChange={({ target }) => setPicked(Number(target.value))}
        >
          {taggable.map((index) => (
            <option key={index} value={index}>
              {index + 1}. {media[index]?.name}
            </option>
          ))}
        </SelectField>
      )}
      <AddUsername
        label="Tag someone"
        verb="Tag"
        hint={taggable.length > 0 ? 'Only public accounts can be tagged.' : 'Add a photo to the post first.'}
        taken={here.map(({ username }) => username)}
        isFull={taggable.length === 0 || tags.length >= MAX_PEOPLE_TAGS}
        onAdd={add}
      />
      {file && moving && (
        <>
          <button
            type="button"
            aria-label={`Move @${moving.username} with a tap or the arrow keys`}
            className="mx-auto block w-full max-w-64 overflow-hidden rounded-xl border border-line"
            onClick={moveByTap}
            onKeyDown={moveByKey}
          >
            <Picture file={file} />
          </button>
          <p className="text-center wrap-anywhere text-muted">Tap the photo where @{moving.username} goes.</p>
        </>
      )}
      {tags.map((tag, index) => (
        <Chosen key={index} name={`@${tag.username}`} onRemove={() => onChange(tags.toSpliced(index, 1))}>
          {(files.length > 1 || Boolean(tag.file)) && (
            <span className="text-muted">Photo {(tag.file ?? 0) + 1}</span>
          )}
          {tag !== moving && files[tag.file ?? 0]?.type === 'image' && (
            <Button
              variant="quiet"
              size="compact"
              aria-label={`Move @${tag.username}`}
              onClick={() => {
                setPicked(tag.file ?? 0);
                setMoved(tag.username);
              }}
            >
              Move
            </Button>
          )}
        </Chosen>
      ))}
    </div>
  );
}
