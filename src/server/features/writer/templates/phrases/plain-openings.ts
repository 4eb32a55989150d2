import type { TopicKind } from '../../../../../domain/writing/topic.ts';
import type { Line } from '../../line.ts';

/** Above a plain message that has no opening of its own: for most tones, then for a formal one. */
export const PLAIN_OPENINGS: Record<Exclude<TopicKind, 'notice'>, [Line, Line]> = {
  offer: [
    'Karibu! Here is what we have for you. | Karibu! Angalia tulichokuandalia. | Karibu! Cheki kile tuko nacho.',
    'We are pleased to offer the following. | Tunayo furaha kukuletea yafuatayo.',
  ],
  event: [
    'You are invited! | Karibuni! | Karibuni, you are invited!',
    'You are warmly invited. | Unakaribishwa.',
  ],
  hiring: ['We are hiring! | Nafasi ya kazi! | Iko kazi!', 'Vacancy: | Nafasi ya kazi:'],
  thanks: ['', ''],
  apology: ['', ''],
  introduction: ['', ''],
  advice: ['Good to know: | Ni vizuri kujua:', 'A word of advice: | Ushauri wetu:'],
};
