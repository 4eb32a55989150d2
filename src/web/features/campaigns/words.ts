import type { CampaignStatus, Goal } from '../../../domain/planning/campaigns.ts';
import { rangeName } from '../../../domain/time/dates.ts';
import type { Phase } from '../../../domain/writing/idea.ts';
import type { Tone } from '../../ui/tones.ts';

export const GOAL_WORDS: Record<Goal, { name: string; hint: string }> = {
  sale: { name: 'Sell an offer', hint: 'A short tease, then reminders until the offer ends.' },
  launch: { name: 'Launch something new', hint: 'A long tease that builds up to the launch.' },
  event: {
    name: 'Fill an event',
    hint: 'Invitations up to the day. Make the last day the day of the event.',
  },
};

export const STATUS_LOOKS: Record<CampaignStatus, [label: string, tone: Tone]> = {
  planning: ['Planning', 'neutral'],
  review: ['To review', 'accent'],
  scheduled: ['Scheduled', 'info'],
  running: ['Running', 'good'],
  paused: ['Paused', 'warn'],
  ended: ['Ended', 'neutral'],
};

export const PHASE_LOOKS: Record<Phase, { does: string; fill: string }> = {
  tease: { does: 'Say that something is coming', fill: 'bg-info' },
  launch: { does: 'Give the whole offer', fill: 'bg-accent' },
  remind: { does: 'Keep it in mind, from new angles', fill: 'bg-good' },
  'last-call': { does: 'Ask people to act now', fill: 'bg-warn' },
};

export const daysName = ({ firstDay, lastDay }: { firstDay: string; lastDay: string }) =>
  rangeName({ from: firstDay, to: lastDay });
