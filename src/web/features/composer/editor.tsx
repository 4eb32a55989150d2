import { Hash, Sparkles, Undo2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import { isNetwork, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { Attaching } from '../../shared/media/use-attach.ts';
import { PosterEditor } from '../../shared/poster-editor/poster-editor.tsx';
import { Button } from '../../ui/button.tsx';
import { lazyDialog, lazyPart } from '../../ui/lazy-dialog.tsx';
import { AccountSettings } from './account-settings.tsx';
import { accountLabel } from './accounts.ts';
import { Counts } from './counts.tsx';
import type { Draft } from './draft.ts';
import { MediaStrip } from './media-strip.tsx';
import { withTagsMoved } from './move-tags.ts';
import { ownOf, withOwn, type Outgoing } from './outgoing.ts';
import type { Change, DraftControls } from './use-draft.ts';
import { useFollowEdit } from './use-follow-edit.ts';

const Rewrite = lazyDialog('Rewrite', () => import('./rewrite.tsx'));
const HashtagSets = lazyDialog('Hashtag sets', () => import('./hashtag-sets.tsx'));

// A post can be written without it, so it neither delays the page nor fails it.
const ProductNotes = lazyPart(() => import('./product-notes.tsx'));

interface Props {
  draft: Draft;
  outgoing: Outgoing[];
  /** The account whose tab is open; none for what they all share. */
  current: Outgoing | undefined;
  attaching: Attaching;
  change: Change;
  reprice: DraftControls['reprice'];
  onSubmit: () => void;
  /** Shown under the text and media, where the user is looking. */
  children: ReactNode;
}

export function Editor({ draft, outgoing, current, attaching, change, reprice, onSubmit, children }: Props) {
  const id = useId();
  const [tool, setTool] = useState<'rewrite' | 'hashtags'>();
  const [poster, setPoster] = useState<{ from: MediaItem | undefined }>();
  const text = current?.own.text ?? draft.text;
  const readers = current ? [current] : outgoing.filter(({ own }) => own.text === null);
  const isOneOfSeveral = current !== undefined && outgoing.length > 1;
  // With one account, edits go to the shared text, unless the account already has its own.
  const ownerOf = (part: 'text' | 'media') =>
    current && (isOneOfSeveral || current.own[part] !== null) ? current.account : undefined;
  useFollowEdit(draft, ownerOf('text')?.key, change);

  function setText(typed: string) {
    const account = ownerOf('text');
    change((now) => (account ? withOwn(now, account, { text: typed }) : { text: typed }));
  }
  function editMedia(edit: (media: MediaItem[]) => MediaItem[]) {
    const account = ownerOf('media');
    change((now) =>
      withTagsMoved(
        now,
        account
          ? withOwn(now, account, { media: edit(ownOf(now, account).media ?? now.media) })
          : { media: edit(now.media) },
      ),
    );
  }
  const attach = (files: File[]) => attaching.add(files, (item) => editMedia((media) => [...media, item]));
  const toolProps = { text, onUse: setText, onClose: () => setTool(undefined) };
  const share = (part: 'text' | 'media') =>
    isOneOfSeveral &&
    current.own[part] !== null && (
      <Button
        variant="quiet"
        size="compact"
        onClick={() => change((now) => withOwn(now, current.account, { [part]: null }))}
      >
        <Undo2 />
        Use the shared {part}
      </Button>
    );

  return (
    <div className="space-y-3 p-4">
      <div>
        <label htmlFor={id} className="block text-sm font-semibold">
          {isOneOfSeveral ? `Text for ${NETWORK_NAMES[current.account.network].short}` : 'Text'}
        </label>
        <p id={`${id}-scope`} className="text-xs text-muted">
          {isOneOfSeveral
            ? `Changes here are only for ${accountLabel(current.account)}.`
            : sharedNote(outgoing)}
        </p>
      </div>
      <textarea
        id={id}
        rows={6}
        dir="auto"
        aria-describedby={`${id}-scope`}
        placeholder="What would you like to share?"
        className="control field-sizing-content max-h-[50dvh] min-h-36"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onSubmit()}
        onPaste={(event) => {
          const { files, types } = event.clipboardData;
          // Office programs add a picture of the text that was copied.
          if (files.length > 0 && !types.includes('text/plain')) attach(Array.from(files));
        }}
      />
      <Counts outgoing={readers} />
      {(text !== '' || Boolean(draft.productIds?.length)) && (
        <ProductNotes {...{ draft, text, change, reprice }} onText={setText} onMedia={editMedia} />
      )}
      <div className="-mx-2.5 flex flex-wrap">
        <Button variant="quiet" size="compact" onClick={() => setTool('rewrite')}>
          <Sparkles />
          Rewrite
        </Button>
        <Button variant="quiet" size="compact" onClick={() => setTool('hashtags')}>
          <Hash />
          Hashtags
        </Button>
        {share('text')}
        {share('media')}
      </div>
      <MediaStrip
        media={current?.media ?? draft.media}
        attaching={attaching}
        change={change}
        onFiles={attach}
        onEdit={editMedia}
        onPoster={(from) => setPoster({ from })}
      />
      {poster && (
        <PosterEditor
          network={
            (current ? [current] : outgoing).map(({ account }) => account.network).find(isNetwork) ??
            'instagram'
          }
          from={poster.from}
          text={text}
          onClose={() => setPoster(undefined)}
          onSaved={(made) => {
            const { from } = poster;
            editMedia((media) =>
              from ? media.map((item) => (item.id === from.id ? made : item)) : [...media, made],
            );
            setPoster(undefined);
          }}
        />
      )}
      {children}
      {current && (
        <AccountSettings
          key={current.account.key}
          network={current.account.network}
          channelId={current.account.channelId}
          media={current.media}
          options={current.own.options}
          onChange={(options) => change((now) => withOwn(now, current.account, { options }))}
        />
      )}
      {tool === 'rewrite' && (
        <Rewrite {...toolProps} networks={readers.map(({ account }) => account.network)} />
      )}
      {tool === 'hashtags' && <HashtagSets {...toolProps} />}
    </div>
  );
}

function sharedNote(outgoing: Outgoing[]): string {
  if (outgoing.length < 2) return '';
  const differing = outgoing
    .filter(({ own }) => own.text !== null)
    .map(({ account }) => accountLabel(account));
  return differing.length > 0
    ? `Not for ${differing.join(', ')}, with a text of its own.`
    : "Open an account's tab for its own text, format, thread or first comment.";
}
