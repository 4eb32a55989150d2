import { useMutation } from '@tanstack/react-query';
import { CalendarCheck, Undo2 } from 'lucide-react';
import { useId, useState } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { RunIdea, RunPost } from '../../../contract/runs.ts';
import { cautionsOn, checkPost } from '../../../domain/networks/check-post.ts';
import { listNames, type Network } from '../../../domain/networks/network.ts';
import { ANGLE_NAMES, PHASE_NAMES } from '../../../domain/writing/idea.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { explain } from '../../shared/plan/explain.tsx';
import TimeField from '../../shared/posts/time-field.tsx';
import { useSite } from '../../shared/site/use-site.ts';
import { showIdea, showWording } from '../../shared/writing/run-cache.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import { contentOf, missingOn } from './card-content.ts';
import { CardTools } from './card-tools.tsx';
import { Saved } from './saved.tsx';
import type { Edits } from './use-edits.ts';
import { Wordings } from './wordings.tsx';

interface Props {
  idea: RunIdea;
  edits: Edits;
  opensOn: Network | '';
}

const reportUnchanged = (error: Error) => toast('bad', 'Nothing was changed.', causeOf(error));
const sentences = (all: string[]) => [...new Set(all)].join(' ');

export function IdeaCard({ idea, edits, opensOn }: Props) {
  const { id, title, wordings } = idea;
  const params = { id };
  const titleId = useId();
  const site = useSite();
  const ticked = wordings.filter(({ dropped }) => !dropped);
  const [network, setNetwork] = useState(opensOn || ticked[0]?.network);
  const unsaved = ticked.filter(({ saved }) => saved === null);
  const open = wordings.find((wording) => wording.network === network) ?? ticked[0];

  const problemsOf = (wording: RunPost) => checkPost(wording.network, contentOf(wording), site);
  const cautions = sentences(unsaved.flatMap((wording) => cautionsOn(wording.network, contentOf(wording))));
  const faulty = unsaved.filter((wording) => problemsOf(wording).length > 0);
  const unfinished = unsaved.filter((wording) => missingOn(wording).length > 0);

  const drop = useMutation({
    mutationFn: (dropped: boolean) =>
      edits.flush().then(() => api('PUT /api/ideas/:id', { params, body: { dropped } })),
    onSuccess: showIdea,
    onError: reportUnchanged,
  });
  const save = useMutation({
    mutationFn: () => edits.flush().then(() => api('POST /api/ideas/:id/schedule', { params })),
    onSuccess(saved) {
      showIdea(saved);
      void refresh('GET /api/usage');
    },
  });
  const problem =
    sentences(faulty.flatMap(problemsOf)) ||
    (save.isError ? explain(save.error) : sentences(unsaved.flatMap((wording) => wording.problem ?? [])));

  if (!open || ticked.length === 0) {
    return (
      <div className="flex items-center gap-3 rounded-2xl border border-dashed border-edge p-4">
        <p className="line-clamp-2 min-w-0 flex-1 text-sm text-muted">
          <b className="text-ink">Dropped.</b> {wordings[0]?.text}
        </p>
        <Button busy={drop.isPending} onClick={() => drop.mutate(false)}>
          <Undo2 />
          Restore
        </Button>
      </div>
    );
  }

  return (
    <article aria-labelledby={titleId} className="card flex min-w-0 animate-rise flex-col gap-3 p-4">
      <header className="flex items-center justify-between gap-3">
        <h3 id={titleId} className="line-clamp-2 min-w-0 leading-tight font-bold">
          {title}
        </h3>
        <Badge>{kindOf(idea)}</Badge>
      </header>
      <Pictures items={open.attachments} />
      <Wordings
        {...{ wordings, open, faulty, edits }}
        isSaved={open.saved !== null || unsaved.length === 0}
        onOpen={(wording) => setNetwork(wording.network)}
      />
      <Saved wordings={ticked} />
      {unsaved.length > 0 && (
        <>
          <Flags wordings={unsaved} edits={edits} />
          <CardTools idea={idea} wording={open} edits={edits} onDrop={() => drop.mutate(true)} />
          {unfinished.length > 0 && (
            <Alert tone="warn">
              {unfinished.includes(open) ? missingOn(open).join(' ') : 'Another tab needs more.'} Until then
              it is saved as a draft on {listNames(unfinished.map((wording) => wording.network))}.
            </Alert>
          )}
          {cautions && <Alert tone="warn">{cautions}</Alert>}
          <GoesOut
            time={idea.scheduledTime}
            onPick={(scheduledTime) => edits.changeIdea(id, { scheduledTime })}
          />
          {problem && <Alert tone="bad">{problem}</Alert>}
          <Button
            busy={save.isPending}
            disabled={faulty.length > 0}
            onClick={({ currentTarget }) => isTimeWhole(currentTarget) && save.mutate()}
          >
            <CalendarCheck />
            Save & Schedule
          </Button>
        </>
      )}
    </article>
  );
}

function Pictures({ items }: { items: MediaItem[] }) {
  const [only] = items;
  if (!only) return null;
  if (items.length === 1)
    return <Thumbnail item={only} className="max-h-96 w-full rounded-xl object-contain" />;
  return (
    <div className={`grid gap-1.5 ${items.length > 4 ? 'grid-cols-3' : 'grid-cols-2'}`}>
      {items.map((item) => (
        <Thumbnail key={item.id} item={item} className="aspect-square w-full rounded-xl object-contain" />
      ))}
    </div>
  );
}

function Flags({ wordings, edits }: { wordings: RunPost[]; edits: Edits }) {
  const flagsInText = ({ flags, text }: RunPost) => flags.filter((flag) => text.includes(flag.text));
  const flagged = wordings.filter((wording) => flagsInText(wording).length > 0);
  const confirm = useMutation({
    async mutationFn() {
      await edits.flush();
      for (const { id } of flagged)
        showWording(await api('PUT /api/generated-posts/:id', { params: { id }, body: { checked: true } }));
    },
    onError: reportUnchanged,
  });
  if (flagged.length === 0) return null;
  return (
    <Alert tone="warn" title="Check this first">
      <p>{sentences(flagged.flatMap(flagsInText).map(({ message }) => message))}</p>
      <Button className="mt-2" busy={confirm.isPending} onClick={() => confirm.mutate()}>
        It is right
      </Button>
    </Alert>
  );
}

/** The field holds what is typed, so it is drawn anew only when the time is changed from elsewhere. */
function GoesOut({ time, onPick }: { time: string; onPick: (time: string) => void }) {
  const [field, setField] = useState({ time, key: 0 });
  if (field.time !== time) setField({ time, key: field.key + 1 });
  return (
    <TimeField
      key={field.key}
      label="Goes out"
      value={time}
      onPick={(picked) => {
        // A half-typed time leaves the last whole one in place.
        if (!picked) return;
        setField({ ...field, time: picked });
        onPick(picked);
      }}
    />
  );
}

function kindOf({ wordings, phase, angle }: RunIdea): string {
  if (wordings.some(({ repeat }) => repeat)) return 'Repeat';
  return phase && angle !== 'holiday' ? PHASE_NAMES[phase] : ANGLE_NAMES[angle];
}

/** Whether the card's time is fully typed. If not, the browser points at the field. */
function isTimeWhole(within: HTMLElement): boolean {
  const field = within.closest('article')?.querySelector<HTMLInputElement>('[type=datetime-local]');
  return field?.reportValidity() ?? true;
}
