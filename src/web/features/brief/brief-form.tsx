import { Sparkles } from 'lucide-react';
import { useRef } from 'react';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useMediaSelection } from '../../shared/media/selection.ts';
import { AllowanceNote } from '../../shared/plan/allowance-note.tsx';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useSite } from '../../shared/site/use-site.ts';
import { ConnectLink } from '../../shared/workspace/connect-link.tsx';
import { MAX_WITHOUT_PREVIEW } from '../../shared/writing/preview-limit.ts';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/fields.tsx';
import { lazyPart } from '../../ui/lazy-dialog.tsx';
import { useNow } from '../../ui/use-now.ts';
import { ideasIn, type KeptForm } from './brief-form-state.ts';
import { InstructionField } from './instruction-field.tsx';
import { MoreOptions } from './more-options.tsx';
import { PhotoField } from './photo-field.tsx';
import { PlanFields } from './plan-fields.tsx';
import { TargetPicker } from './target-picker.tsx';
import { networksOf, targetsOf } from './targets.ts';
import type { Generating } from './use-generate.ts';
import { usePhotos } from './use-photos.ts';

const WrittenLinkChoice = lazyPart(() => import('../../shared/sales/written-link-choice.tsx'));

export function BriefForm({ generate, ...kept }: KeptForm & { generate: Generating }) {
  const { form, change } = kept;
  const section = { form, change };
  const site = useSite();
  const today = dateIn(useNow(), useTimeZone());
  const selection = useMediaSelection();
  const photos = usePhotos(kept, selection);
  const warm = usePreloadModel(site?.writer.kind === 'ai');

  const isManual = form.mediaOption === 'manual';
  const gallery = useApi('GET /api/media-gallery', undefined, { enabled: isManual }).data ?? [];
  const selected = isManual ? selection.ids.flatMap((id) => gallery.filter((item) => item.id === id)) : [];
  const stock = useApi('GET /api/products', undefined, { enabled: form.productIds.length > 0 }).data
    ?.products;
  const products = form.productIds.flatMap((id) => stock?.find((product) => product.id === id) ?? []);

  const accounts = useApi('GET /api/platforms');
  const channels = accounts.data?.channels ?? [];
  const files = [
    ...form.photos.map(({ item }) => item),
    ...products.flatMap((one) => one.photos),
    ...selected,
  ];
  const hasVideo = files.some(({ type }) => type === 'video');
  const targets = accounts.isPending ? [] : targetsOf(channels, form.ticks, hasVideo);
  const inFront = targets.filter(({ channel }) => channel !== undefined || channels.length === 0);
  const others = targets.filter((target) => !inFront.includes(target));
  const platforms = networksOf(targets);

  const ideas = ideasIn(form);
  const preview = ideas > MAX_WITHOUT_PREVIEW;
  const offersPictures = site?.makesPictures === true && !isManual;
  const isUploading = photos.attaching.progress !== undefined;

  function submit() {
    const { instruction, plan, cta, postType, tone, hashtags, mediaOption, spacing, language } = form;
    const asTyped = { instruction, plan, cta, postType, tone, hashtags, mediaOption, spacing, language };
    generate.start({
      ...asTyped,
      photos: form.photos.map(({ item, name, price }) => ({ mediaId: item.id, name, price })),
      productIds: stock ? products.map(({ id }) => id) : form.productIds,
      selectedMedia: selected.map(({ id }) => id),
      platforms,
      channelIds: targets.flatMap(({ channel, isTicked }) => (channel && isTicked ? channel.id : [])),
      ...(form.scheduleType === 'manual'
        ? { startTime: form.startTime }
        : form.startDate > today && { startDate: form.startDate }),
      ...(plan === 'custom' && { postsPerDay: Number(form.postsPerDay), days: Number(form.days) }),
      aiPictures: offersPictures && form.aiPictures,
      orderLink: form.orderLink,
      preview,
    });
  }

  return (
    <Form className="card grid grid-cols-1 lg:grid-cols-[3fr_2fr]" onFocus={warm} onSubmit={submit}>
      <div className="min-w-0 space-y-4 p-4 sm:p-6">
        <PhotoField {...section} photos={photos} products={products} />
        <InstructionField {...section} question={generate.question} />
      </div>
      <div className="min-w-0 space-y-4 border-line px-4 pb-4 sm:px-6 sm:pb-6 lg:border-l lg:pt-6">
        <TargetPicker legend="Platforms" targets={inFront} {...section}>
          {accounts.isPending && 'Loading your accounts...'}
          {!accounts.isPending && platforms.length === 0 && 'Choose at least one.'}
          {platforms.length > 0 && `Chosen: ${platforms.map((one) => NETWORK_NAMES[one].post).join(', ')}`}
          {accounts.data && channels.length === 0 && (
            <span className="block">
              Posts stay drafts until you{' '}
              <ConnectLink otherwise="have an editor connect an account" className="link">
                connect an account
              </ConnectLink>
              .
            </span>
          )}
        </TargetPicker>
        <PlanFields {...section} today={today} />
        <WrittenLinkChoice
          checked={form.orderLink === true}
          onChange={(orderLink) => change({ orderLink })}
          networks={platforms}
        />
      </div>
      <MoreOptions {...section} {...{ gallery, selection, offersPictures }}>
        {others.length > 0 && (
          <TargetPicker legend="Also write for" targets={others} {...section}>
            These are not connected, so their posts stay drafts.
          </TargetPicker>
        )}
      </MoreOptions>
      <div className="flex flex-wrap items-center justify-end gap-3 rounded-b-2xl border-t border-line bg-sunken/50 p-4 sm:px-6 lg:col-span-2">
        <PlanErrorAlert error={generate.failure} title="No posts were written." className="w-full" />
        <div className="min-w-0 flex-1 basis-64 space-y-1 text-sm text-muted empty:hidden">
          {form.plan === 'custom' && (
            <p>
              This plan is <b className="text-ink">{countOf(ideas, 'post')}</b>.
              {preview && ' You see a sample first.'}
            </p>
          )}
          <AllowanceNote meter="aiPosts" needs={ideas} />
          {isUploading && <p>Waiting for your photos to upload.</p>}
        </div>
        <Button
          type="submit"
          variant="primary"
          size="large"
          busy={generate.isPending}
          disabled={isUploading || platforms.length === 0}
          className="max-sm:w-full"
        >
          <Sparkles />
          Generate Posts
        </Button>
      </div>
    </Form>
  );
}

/** Lets a model load while the user types. If it does not, the first post only comes later. */
function usePreloadModel(hasModel: boolean): () => void {
  const isWarm = useRef(false);
  return () => {
    if (!hasModel || isWarm.current) return;
    isWarm.current = true;
    api('POST /api/writer/warm').catch(() => {});
  };
}
