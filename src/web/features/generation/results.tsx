import { CalendarCheck, Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { POST_TYPES } from '../../../domain/brief.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { capitalise, countOf } from '../../../domain/text.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Progress } from '../../ui/states.tsx';
import { useTimeZone } from '../account/session.ts';
import { AskMissing } from './ask-missing.tsx';
import { missingOn } from './card-content.ts';
import { exportPosts } from './export-posts.ts';
import { PostCard } from './post-card.tsx';
import type { Batch, ChangeBatch } from './use-batch.ts';
import { useReview } from './use-review.ts';
import { WriteRest } from './write-rest.tsx';

const PAGE_SIZE = 12;

export default function Results({
  batch,
  changeBatch,
  isNew,
}: {
  batch: Batch;
  changeBatch: ChangeBatch;
  isNew: boolean;
}) {
  const { task, unsaved, missing, changeCard, save, saveAll, writeRest } = useReview(batch, changeBatch);
  const timeZone = useTimeZone();
  const channels = useApi('GET /api/platforms').data?.channels ?? [];
  const [filter, setFilter] = useState({ network: '', type: '' });
  const [isAsking, setAsking] = useState(false);
  const [shown, setShown] = useState(PAGE_SIZE);
  const matching = batch.cards.filter(
    ({ network, type }) => [network, ''].includes(filter.network) && [type, ''].includes(filter.type),
  );

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!isNew) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [isNew]);

  return (
    <section aria-label="Generated posts" className="mt-10 space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 ref={heading} tabIndex={-1} className="text-xl font-extrabold tracking-tight outline-none">
            {countOf(batch.cards.length, 'post')} to review
          </h2>
          <p className="mt-1 text-sm text-muted">
            {batch.writer.kind === 'ai'
              ? `Written by AI (${batch.writer.model}). Check the facts before you schedule.`
              : 'Written from templates, using your own words. Edit anything.'}
          </p>
        </div>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
          <Button onClick={() => exportPosts(batch.cards, timeZone)}>
            <Download />
            Export Posts
          </Button>
          <Button
            variant="primary"
            disabled={unsaved.length === 0 || task.progress !== undefined}
            onClick={() =>
              unsaved.some((card) => missingOn(card).length > 0) ? setAsking(true) : void saveAll()
            }
          >
            <CalendarCheck />
            Schedule all
          </Button>
        </div>
      </div>
      <div className="grid grid-cols-2 gap-3 sm:max-w-md">
        <Choice
          label="Show platform"
          value={filter.network}
          options={[
            ['', 'All'],
            ...batch.platforms.map((network) => [network, NETWORK_NAMES[network].card] as const),
          ]}
          onChoose={(network) => setFilter({ ...filter, network })}
        />
        <Choice
          label="Show type"
          value={filter.type}
          options={[['', 'All'], ...POST_TYPES.map((type) => [type, capitalise(type)] as const)]}
          onChoose={(type) => setFilter({ ...filter, type })}
        />
      </div>
      {matching.length === 0 && <p className="py-8 text-center text-muted">No posts match these filters.</p>}
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3">
        {matching.slice(0, shown).map((card) => (
          <PostCard
            key={card.id}
            card={card}
            channels={channels.filter(({ network }) => network === card.network)}
            onChange={(fields) => changeCard(card.id, fields)}
            onSave={() => save(card)}
          />
        ))}
      </div>
      {matching.length > shown && (
        <Button className="w-full" onClick={() => setShown(shown + PAGE_SIZE)}>
          Show more ({matching.length - shown} left)
        </Button>
      )}
      {missing > 0 && (
        <WriteRest batch={batch} missing={missing} isBusy={task.progress !== undefined} onWrite={writeRest} />
      )}
      {isAsking && (
        <AskMissing
          {...{ unsaved, channels, changeCard }}
          onClose={() => setAsking(false)}
          onSave={() => {
            setAsking(false);
            void saveAll();
          }}
        />
      )}
      {task.progress && (
        <div className="card sticky bottom-4 flex items-center gap-4 p-4 shadow-float">
          <div className="flex-1 space-y-2 text-sm font-semibold">
            <p>
              {task.progress.label}: {task.progress.done} of {task.progress.total}
            </p>
            <Progress label={task.progress.label} share={task.progress.done / task.progress.total} />
          </div>
          <Button onClick={task.stop}>Stop</Button>
        </div>
      )}
    </section>
  );
}
