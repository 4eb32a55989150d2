import { CalendarClock, ChartNoAxesCombined, HandCoins, MessageCircleReply, Share2, Tag } from 'lucide-react';
import { listNames, NETWORKS } from '../../../../domain/networks/network.ts';
import { Section } from './section.tsx';

const REASONS = [
  {
    Icon: CalendarClock,
    title: 'AI-Powered Scheduling',
    text: 'One brief becomes a run of different posts, spread over mornings, lunchtimes and evenings in Nairobi time. They go out even when your phone is off.',
  },
  {
    Icon: Share2,
    title: 'Cross-Platform Integration',
    text: `${listNames(NETWORKS)} in one place. Each post is checked against its network's rules before you schedule it, and pictures are fitted for you.`,
  },
  {
    Icon: ChartNoAxesCombined,
    title: 'Smart Insights',
    text: 'See the likes, shares and comments that each day brought, which post did best, and how close you are to your weekly goal.',
  },
  {
    Icon: MessageCircleReply,
    title: 'Answer “bei?” in one tap',
    text: "Comments and messages come to one inbox, with buyers on top. The answer is ready, in English or Kiswahili, with today's price.",
  },
  {
    Icon: HandCoins,
    title: 'Know what sold',
    text: 'A link in each post opens WhatsApp with the order filled in. Record the sale, and see which posts and products bring shillings.',
  },
  {
    Icon: Tag,
    title: 'Prices stay true',
    text: 'Change a price once, and the posts and posters that are waiting follow. A post about something that has sold out is held back.',
  },
];

export function Why() {
  return (
    <Section
      id="why"
      title="Why Chapisha?"
      lead="Chapisha is Kiswahili for “publish”. It is made for the phone in your hand and the bundle you pay for."
    >
      <div className="grid gap-4 md:grid-cols-3">
        {REASONS.map(({ Icon, title, text }) => (
          <div key={title} className="card p-6">
            <span className="grid size-12 place-items-center rounded-2xl rounded-bl-sm bg-accent-soft text-accent">
              <Icon />
            </span>
            <h3 className="mt-5 text-lg font-extrabold">{title}</h3>
            <p className="mt-2 leading-relaxed text-muted">{text}</p>
          </div>
        ))}
      </div>
    </Section>
  );
}
