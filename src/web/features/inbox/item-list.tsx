import { CheckCheck, Inbox, MessagesSquare } from 'lucide-react';
import { lazy, Suspense, useSyncExternalStore, type ReactNode } from 'react';
import type { InboxAccount } from '../../../contract/inbox.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Nothing } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty, Loading } from '../../ui/states.tsx';
import { useNow } from '../../ui/use-now.ts';
import { FilterBar, useInboxAddress } from './filter-bar.tsx';
import { ItemCard } from './item-card.tsx';
import { useDrafts, useInbox, type Filters } from './use-inbox.ts';

const Conversation = lazy(() => import('./conversation.tsx'));

interface Props {
  /** Undefined until they are known. */
  accounts: InboxAccount[] | undefined;
  /** When the user last asked to check the networks. */
  checkedAt: number;
  /** Shown under the list. */
  children: ReactNode;
}

/** The list and the opened conversation: side by side on a wide screen, and as a sheet on a phone. */
export function ItemList({ accounts, checkedAt, children }: Props) {
  const { filters, opened, set } = useInboxAddress();
  const { query, rows, keep, open } = useInbox(filters, checkedAt);
  const [drafts, now, isWide] = [useDrafts(rows), useNow(), useIsWide()];
  const close = () => set('item', '');
  const conversation = opened && (
    <Suspense fallback={<Loading label="Loading the conversation..." />}>
      <Conversation key={opened} id={opened} onChange={keep} onSold={isWide ? undefined : close} />
    </Suspense>
  );
  const networks = (accounts ?? []).flatMap(({ network, status }) =>
    status === 'unavailable' ? [] : [network],
  );
  const isMixed = new Set(accounts?.map(({ sandbox }) => sandbox)).size > 1;
  const hasPane = isWide && (rows.length > 0 || opened !== null);

  return (
    <>
      <FilterBar {...{ open, networks }} />
      <div className={hasPane ? 'grid grid-cols-2 items-start gap-5' : ''}>
        <div>
          <Loaded query={query} what="your inbox">
            {() => (
              <>
                {rows.length === 0 && (
                  <NoItems filters={filters} isConnected={!accounts || networks.length > 0} />
                )}
                <ul aria-label="Comments and messages" className="space-y-2.5 empty:hidden">
                  {rows.map((row) => (
                    <ItemCard
                      isMixed={isMixed}
                      key={row.lead.id}
                      {...{ row, now }}
                      draft={drafts.get(row.lead.id)}
                      isOpened={row.items.some(({ id }) => id === opened)}
                      onOpen={() => set('item', row.lead.id)}
                      onChange={keep}
                    />
                  ))}
                </ul>
              </>
            )}
          </Loaded>
          {query.hasNextPage && (
            <Button
              className="mt-3 w-full"
              busy={query.isFetchingNextPage}
              onClick={() => void query.fetchNextPage()}
            >
              Show more
            </Button>
          )}
          {children}
        </div>
        {hasPane && (
          <section
            aria-label="Opened conversation"
            className="card sticky top-[calc(var(--top-bar)+1rem)] max-h-[calc(100dvh-var(--top-bar)-var(--bottom-bar)-2rem)] overflow-y-auto p-5"
          >
            {conversation ?? (
              <Nothing
                Icon={MessagesSquare}
                title="Pick a conversation"
                advice="Open one to change its answer, reply privately or record a sale."
              />
            )}
          </section>
        )}
      </div>
      {conversation && !isWide && (
        <Dialog title="Conversation" onClose={close}>
          {conversation}
          <DialogActions onClose={close} closeLabel="Close" />
        </Dialog>
      )}
    </>
  );
}

function NoItems({
  filters: { state, kind, network },
  isConnected,
}: {
  filters: Filters;
  isConnected: boolean;
}) {
  if (!isConnected)
    return (
      <Empty
        Icon={Inbox}
        title="No account to read yet"
        advice="Connect one, and its comments and messages come here."
      >
        <ButtonLink to="/manageplatforms">Open My Platforms</ButtonLink>
      </Empty>
    );
  if (kind ?? network)
    return <Empty Icon={Inbox} title="Nothing matches" advice="Try another kind or platform." />;
  if (state === 'open')
    return (
      <Empty
        Icon={CheckCheck}
        title="Nobody is waiting"
        advice="New comments and messages come here, with buyers' questions on top and an answer ready."
      />
    );
  return (
    <Empty Icon={Inbox} title="Nothing here yet" advice="What you answer or mark as done is kept here." />
  );
}

const wide = () => matchMedia('(width >= 64rem)');

function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => wide().matches);
}

function watchWidth(onChange: () => void): () => void {
  const query = wide();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}
