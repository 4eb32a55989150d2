import { LoaderCircle, Pencil } from 'lucide-react';
import { useId, useState } from 'react';
import type { RunTopic, RunView } from '../../../contract/runs.ts';
import { shortDay } from '../../../domain/time/dates.ts';
import { TOPIC_KIND_NAMES } from '../../../domain/writing/topic.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { NameChips } from '../../shared/writing/name-chips.tsx';
import { writtenIn } from '../../shared/writing/run-cache.ts';
import { loosePhotos } from '../../shared/writing/run-cache.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { TopicForm } from './topic-form.tsx';
import { useCorrection } from './use-correction.ts';
import type { Edits } from './use-edits.ts';

const FIRST = 3;
const ALL_SHOWN_UP_TO = 5;

interface Props {
  run: RunView;
  edits: Edits;
  mayCorrect: boolean;
}

const titleOf = ({ name, words }: RunTopic) => name || words;

/** What the writer made of the brief. Each line can be corrected where it stands. */
export function Understood({ run, edits, mayCorrect }: Props) {
  const { topics, photos, writing, ideas } = run;
  const titleId = useId();
  const [isWhole, setWhole] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const isReading = topics.length === 0 && writing && writtenIn(ideas) === 0;
  if (topics.length === 0 && !isReading) return null;
  const shown = isWhole || topics.length <= ALL_SHOWN_UP_TO ? topics : topics.slice(0, FIRST);

  return (
    <section aria-labelledby={titleId} className="card overflow-hidden pb-1.5">
      <h3 id={titleId} className="px-4 pt-3.5 pb-1 font-bold">
        What I understood
      </h3>
      {isReading && (
        <output className="flex min-h-12 items-center gap-3 px-4 text-sm text-muted">
          <LoaderCircle size={18} className="animate-spin text-accent" />
          Reading your request...
        </output>
      )}
      <ul className="grid grid-cols-1 md:grid-cols-2 lg:grid-cols-3">
        {shown.map((topic) => (
          <li key={topic.id} className={topic.id === openId ? 'col-span-full' : undefined}>
            <TopicLine
              topic={topic}
              isOpen={topic.id === openId}
              onPress={mayCorrect ? () => setOpenId(topic.id === openId ? undefined : topic.id) : undefined}
            />
            {topic.id === openId && (
              <TopicForm {...{ topic, photos, edits }} onClose={() => setOpenId(undefined)} />
            )}
          </li>
        ))}
      </ul>
      {shown.length < topics.length && (
        <Button variant="quiet" className="w-full" onClick={() => setWhole(true)}>
          Show all {topics.length}
        </Button>
      )}
      {mayCorrect && topics.length > 0 && <LoosePhotos run={run} edits={edits} />}
    </section>
  );
}

interface LineProps {
  topic: RunTopic;
  isOpen: boolean;
  onPress: (() => void) | undefined;
}

function TopicLine({ topic, isOpen, onPress }: LineProps) {
  const { kind, price, date, photos } = topic;
  const facts = [TOPIC_KIND_NAMES[kind], price, date && shortDay(date)].filter(Boolean);
  return (
    <button
      type="button"
      disabled={!onPress}
      aria-expanded={isOpen}
      onClick={onPress}
      className="flex min-h-13 w-full items-center gap-3 px-4 py-1.5 text-left text-sm -outline-offset-2 enabled:hover:bg-sunken"
    >
      {photos[0] && (
        <span className="relative shrink-0">
          <Thumbnail item={photos[0]} className="size-10 rounded-lg object-cover" />
          {photos.length > 1 && (
            <b className="absolute -right-1.5 -bottom-1 rounded-full bg-ink px-1.5 text-xs text-page">
              {photos.length}
              <span className="sr-only"> photos</span>
            </b>
          )}
        </span>
      )}
      <span className="min-w-0 flex-1">
        <b className="line-clamp-2 font-semibold">{titleOf(topic)}</b>{' '}
        <span className="text-muted">{facts.join(' · ')}</span>
      </span>
      {onPress && <Pencil size={16} aria-label="Correct" className="shrink-0 text-muted" />}
    </button>
  );
}

function LoosePhotos({ run, edits }: Omit<Props, 'mayCorrect'>) {
  const correction = useCorrection(edits);
  const { topics } = run;
  const loose = loosePhotos(run);
  if (loose.length === 0) return null;

  return (
    <fieldset disabled={correction.isPending} className="mt-1.5 min-w-0 space-y-2 border-t border-line pt-3">
      <p className="px-4 text-sm text-muted">A photo is used once you say what it shows.</p>
      <ErrorAlert error={correction.error} className="mx-4" />
      <ul className="flex gap-4 overflow-x-auto px-4 pb-2.5">
        {loose.map((photo) => (
          <li key={photo.id} className="grid w-68 shrink-0 grid-cols-[6rem_minmax(0,1fr)] gap-2">
            <Thumbnail item={photo} className="h-32 w-full rounded-xl object-contain" />
            <NameChips
              label={`Which is ${photo.name}?`}
              choices={topics}
              nameOf={titleOf}
              onChoose={({ id, photos: own }) =>
                correction.mutate({ id, mediaIds: [...own, photo].map((item) => item.id) })
              }
            />
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
