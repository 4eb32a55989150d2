import { flushSync } from 'react-dom';
import type { CampaignView } from '../../../contract/campaigns.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { MAX_CTA_LENGTH, MAX_INSTRUCTION_LENGTH, TONES } from '../../../domain/planning/brief.ts';
import { GOALS, MAX_CAMPAIGN_NAME } from '../../../domain/planning/campaigns.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import WrittenLinkChoice from '../../shared/sales/written-link-choice.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { toOptions } from '../../shared/writing/labels.ts';
import { LanguageChoice } from '../../shared/writing/language-choice.tsx';
import { PlatformPicker, usualPlatforms } from '../../shared/writing/platform-picker.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Choice, Form, TextArea, TextField } from '../../ui/fields.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { useNow } from '../../ui/use-now.ts';
import { AccountPicker, OccasionPicker } from './pickers.tsx';
import { useCampaignChange } from './use-campaign-change.ts';
import { GOAL_WORDS } from './words.ts';

const CADENCES = [
  ['3', '3 a week'],
  ['5', '5 a week'],
  ['7', 'Every day'],
  ['14', 'Twice a day'],
] as const;
const DEFAULT_DAYS = 14;

type Outline = Omit<CampaignView, 'id' | 'status' | 'runId' | 'posts' | 'unsentPosts' | 'plan' | 'sale'>;

interface Props {
  /** The campaign to change. Without it, the dialog makes a new one. */
  campaign?: CampaignView;
  onSaved: (campaign: CampaignView) => unknown;
  onClose: () => void;
}

export default function OutlineDialog({ campaign, onSaved, onClose }: Props) {
  const today = dateIn(useNow(), useTimeZone());
  const channels = useApi('GET /api/platforms').data?.channels ?? [];
  const [typed, setTyped] = useStoredState<Partial<Outline>>(`campaign:${campaign?.id ?? 'new'}`, {});
  const form: Outline = { ...(campaign ?? blankOutline(today, usualPlatforms(channels))), ...typed };
  const change = (fields: Partial<Outline>) => setTyped({ ...typed, ...fields });
  const save = useCampaignChange((saved) => {
    // At once, since the dialog is about to close.
    flushSync(() => setTyped({}));
    return onSaved(saved);
  });
  const send = () =>
    campaign
      ? api('PUT /api/campaigns/:id', { params: { id: campaign.id }, body: form })
      : api('POST /api/campaigns', { body: form });
  const bind = (name: 'name' | 'instruction' | 'cta' | 'firstDay' | 'lastDay') => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
  });

  return (
    <Dialog title={campaign ? 'Change the campaign' : 'New campaign'} onClose={onClose} wide>
      <Form onSubmit={() => save.mutate(send)}>
        <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 sm:grid-cols-2">
          <div className="space-y-4">
            <TextField label="Name" required maxLength={MAX_CAMPAIGN_NAME} {...bind('name')} />
            <Choice
              label="Goal"
              hint={GOAL_WORDS[form.goal].hint}
              value={form.goal}
              options={GOALS.map((goal) => [goal, GOAL_WORDS[goal].name])}
              onChoose={(goal) => change({ goal })}
            />
            <TextArea
              label="What it is about"
              required
              rows={4}
              maxLength={MAX_INSTRUCTION_LENGTH}
              placeholder="The product or event, with its price, offer and place."
              {...bind('instruction')}
            />
            <TextField label="Call to Action" optional maxLength={MAX_CTA_LENGTH} {...bind('cta')} />
            <div className="grid grid-cols-2 gap-3">
              <Choice
                label="Tone"
                value={form.tone}
                options={toOptions(TONES)}
                onChoose={(tone) => change({ tone })}
              />
              <LanguageChoice
                value={form.language ?? ''}
                onChoose={(language) => change({ language: language || null })}
              />
            </div>
          </div>
          <div className="space-y-4">
            <div className="grid grid-cols-2 gap-3">
              <TextField label="First day" type="date" required min={today} {...bind('firstDay')} />
              <TextField label="Last day" type="date" required min={form.firstDay} {...bind('lastDay')} />
            </div>
            <Choice
              label="How often"
              hint="On each platform"
              value={String(form.postsPerWeek)}
              options={CADENCES}
              onChoose={(count) => change({ postsPerWeek: Number(count) })}
            />
            <PlatformPicker chosen={form.platforms} onChange={(platforms) => change({ platforms })} />
            <AccountPicker
              channels={channels.filter(({ network }) => form.platforms.includes(network))}
              chosen={form.channelIds}
              onChange={(channelIds) => change({ channelIds })}
            />
            <WrittenLinkChoice
              checked={form.orderLink === true}
              onChange={(orderLink) => change({ orderLink })}
              networks={form.platforms}
            />
            <OccasionPicker
              days={form}
              chosen={form.occasions}
              onChange={(occasions) => change({ occasions })}
            />
          </div>
        </div>
        {campaign && (
          <p className="mt-4 text-sm text-muted">
            A new goal, day, pace, platform or occasion lays the plan out again.
          </p>
        )}
        <PlanErrorAlert error={save.error} className="mt-4" />
        <SubmitActions onClose={onClose} busy={save.isPending}>
          {campaign ? 'Save' : 'Make the plan'}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

function blankOutline(today: string, platforms: Network[]): Outline {
  return {
    name: '',
    goal: 'sale',
    instruction: '',
    cta: '',
    tone: 'casual',
    language: null,
    firstDay: addDays(today, 1),
    lastDay: addDays(today, DEFAULT_DAYS),
    platforms,
    channelIds: [],
    postsPerWeek: 7,
    occasions: [],
  };
}
