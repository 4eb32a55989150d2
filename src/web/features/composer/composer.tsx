import { useIsMutating } from '@tanstack/react-query';
import { FilePlus2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { OutletChannel } from '../../../contract/platforms.ts';
import type { PostView } from '../../../contract/posts.ts';
import { useParsers } from '../../networks/parsers.ts';
import { useAttach } from '../../shared/media/use-attach.ts';
import { useSite } from '../../shared/site/use-site.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { lazyPart } from '../../ui/lazy-dialog.tsx';
import { AccountPicker } from './account-picker.tsx';
import { AccountTabs } from './account-tabs.tsx';
import { chosenAccounts, offeredAccounts } from './accounts.ts';
import { AskApproval } from './ask-approval.tsx';
import { isBlank } from './draft.ts';
import { Editor } from './editor.tsx';
import { EditNotices, SavedNotice, SetAside } from './notices.tsx';
import { outgoingTo, uncheckedTo, type Outgoing } from './outgoing.ts';
import { SaveBar } from './save-bar.tsx';
import { toSubmission, type Saved } from './save.ts';
import { useDraft } from './use-draft.ts';
import { FOLLOWING_EDIT } from './use-follow-edit.ts';
import { usePrefill } from './use-prefill.ts';
import { useSave } from './use-save.ts';
import { useWhen, type When } from './use-when.ts';
import { WhenCard } from './when-card.tsx';

// A post can be written and saved without these, so they neither delay the page nor fail it.
const PreviewPane = lazyPart(() => import('./preview-pane.tsx'));
const Checks = lazyPart(() => import('./checks.tsx'));
const NearDuplicates = lazyPart(() => import('./near-duplicates.tsx'));
const LinkTags = lazyPart(() => import('./link-tags.tsx'));
const OrderLink = lazyPart(() => import('./order-link.tsx'));

const FIX_FIRST = 'Mend what is marked above first, or keep the post as a draft.';
const CANNOT_TAG =
  'Links cannot be given their UTM tags now. Reload the page once you have a signal: your post is kept.';

interface Props {
  channels: OutletChannel[];
  timeZone: string;
  /** The saved post that is being edited. */
  post: PostView | undefined;
  onSaved: (saved: Saved | null) => void;
}

export function Composer({ channels, timeZone, post, onSaved }: Props) {
  const controls = useDraft(post);
  const { draft, change } = controls;
  usePrefill(controls, timeZone, post !== undefined);
  const convertsVideo = useSite()?.convertsVideo ?? true;
  const offered = offeredAccounts(channels, post);
  const chosen = chosenAccounts(offered, draft.chosen);
  const hasBegun = !isBlank(draft);
  const parsers = useParsers(hasBegun);
  const isChecked = hasBegun && parsers === 'here';
  const outgoing = chosen.map((account) =>
    isChecked ? outgoingTo(account, draft, { convertsVideo }) : uncheckedTo(account, draft),
  );
  const when = useWhen(draft, chosen, post);
  const attaching = useAttach();
  const saving = useSave(controls);

  const [tab, setTab] = useState<string | null>(null);
  const [previewed, setPreviewed] = useState<string | null>(null);
  const [isPreviewOpen, setPreviewOpen] = useState(false);
  // Why the last press of Save sent nothing. It is hidden once the cause is fixed.
  const [refusal, setRefusal] = useState<string>();
  const checks = useRef<HTMLElement>(null);
  const current = outgoing.length === 1 ? outgoing[0] : outgoing.find(({ account }) => account.key === tab);
  const isFollowing = useIsMutating({ mutationKey: FOLLOWING_EDIT }) > 0;
  const obstacle = attaching.progress
    ? 'Wait for the upload to finish, or cancel it.'
    : isFollowing
      ? 'Wait a moment for the post to follow your edit.'
      : hasBegun && !isChecked && draft.campaign !== null
        ? CANNOT_TAG
        : obstacleTo(hasBegun, outgoing, when);

  const preview = <PreviewPane outgoing={outgoing} shownKey={previewed} onShow={setPreviewed} />;

  function open(key: string | null) {
    setTab(key);
    if (key) setPreviewed(key);
  }
  // A press that comes before the first check waits for it.
  const [isSaveWaiting, setSaveWaiting] = useState(false);
  const isCheckComing = hasBegun && parsers === 'coming';
  const saveNow = useEffectEvent(save);
  useEffect(() => {
    if (isSaveWaiting && !isCheckComing) saveNow();
  }, [isSaveWaiting, isCheckComing]);

  function save() {
    setSaveWaiting(isCheckComing);
    if (isCheckComing) return;
    setRefusal(obstacle);
    if (obstacle === FIX_FIRST) checks.current?.focus();
    if (obstacle) return;
    saving.send(toSubmission(draft, outgoing, when.request, post?.id), (saved) => {
      setTab(null);
      onSaved(saved);
    });
  }

  return (
    <div className="grid gap-x-8 gap-y-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:grid-rows-[auto_1fr]">
      <fieldset disabled={saving.isPending} className="min-w-0 space-y-4 **:scroll-mb-24">
        <SavedNotice saved={hasBegun ? null : saving.saved} timeZone={timeZone} />
        {post && <EditNotices {...{ post, controls, timeZone }} />}
        {!post && draft.unanswered && !saving.isPending && !saving.error && (
          <Alert tone="warn" title="Your last save of this post got no answer.">
            Save it again: if it did arrive, that post is updated, and no second one is made.
          </Alert>
        )}
        <SetAside controls={controls} />
        <AccountPicker offered={offered} chosen={chosen} onChoose={(keys) => change({ chosen: keys })} />
        <div className="card">
          {outgoing.length > 1 && (
            <div className="border-b border-line px-2 pt-1">
              <AccountTabs
                verb="Edit for"
                outgoing={outgoing}
                current={current}
                editing={{ showsProblems: hasBegun }}
                onOpen={open}
              />
            </div>
          )}
          <Editor
            {...{ draft, outgoing, current, attaching, change }}
            reprice={controls.reprice}
            onSubmit={save}
          >
            <section
              ref={checks}
              tabIndex={-1}
              aria-label="Checks"
              aria-live="polite"
              className="space-y-2 rounded-xl empty:m-0"
            >
              {hasBegun && parsers === 'missing' && (
                <Alert tone="info">
                  This post cannot be checked here now. It is checked when it is saved.
                </Alert>
              )}
              {isChecked &&
                outgoing.map((one) => (
                  <Checks
                    key={one.account.key}
                    {...{ draft, change }}
                    outgoing={one}
                    isOpen={one === current}
                    onOpen={() => {
                      open(one.account.key);
                      // The pressed button disappears, so move the focus to just before the account's settings.
                      checks.current?.focus();
                    }}
                  />
                ))}
              {hasBegun && <NearDuplicates outgoing={outgoing} postId={post?.id} timeZone={timeZone} />}
            </section>
          </Editor>
          {hasBegun && <OrderLink {...{ draft, outgoing, change }} />}
          {isChecked && <LinkTags {...{ draft, outgoing, change }} />}
        </div>
        {!when.isDraftOnly && <WhenCard {...{ draft, when, timeZone, change }} />}
        <AskApproval
          post={post}
          choice={draft.needsApproval}
          onChoose={(needsApproval) => change({ needsApproval })}
        />
        {post && controls.isChanged && (
          <ConfirmButton
            variant="quiet"
            size="compact"
            question="Undo your changes?"
            says="All that you have changed since this post was saved is lost."
            verb="Undo them"
            onConfirm={controls.revert}
          >
            <Undo2 />
            Undo my changes
          </ConfirmButton>
        )}
        {!post && hasBegun && (
          <Button variant="quiet" size="compact" onClick={() => controls.beginWith('')}>
            <FilePlus2 />
            Set aside and start another
          </Button>
        )}
      </fieldset>
      <div className="min-w-0 lg:sticky lg:top-20 lg:col-start-2 lg:row-span-2 lg:row-start-1 lg:self-start">
        {preview}
      </div>
      <SaveBar
        {...{ when, timeZone, post }}
        isBusy={saving.isPending || isSaveWaiting}
        obstacle={refusal === obstacle ? obstacle : undefined}
        error={hasBegun ? saving.error : null}
        onSave={save}
        onPreview={() => setPreviewOpen(true)}
      />
      {isPreviewOpen && (
        <Dialog title="How it will look" onClose={() => setPreviewOpen(false)}>
          {preview}
          <DialogActions onClose={() => setPreviewOpen(false)} closeLabel="Back to writing" />
        </Dialog>
      )}
    </div>
  );
}

function obstacleTo(hasBegun: boolean, outgoing: Outgoing[], when: When): string | undefined {
  if (outgoing.length === 0) return 'Choose at least one account.';
  if (!hasBegun) return 'Write something, or add a picture, first.';
  const isFaulty = outgoing.some(({ problems, missing }) => problems.length + missing.length > 0);
  return isFaulty && when.timing !== 'draft' ? FIX_FIRST : when.obstacle;
}
