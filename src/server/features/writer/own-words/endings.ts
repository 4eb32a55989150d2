import type { Tone } from '../../../../domain/planning/brief.ts';
import type { Line } from '../line.ts';

/** None asks for anything, since a post has one call to action. */
export const CLOSERS: Record<Tone, Line[]> = {
  casual: [
    'We would love to hear from you. | Tutafurahi kusikia kutoka kwako. | Tutafurahi kuskia from you.',
    'Questions are always welcome. | Maswali yanakaribishwa wakati wowote. | Maswali ni welcome anytime.',
    'Thank you for supporting what we do. | Asante kwa kuunga mkono kazi yetu. | Asante kwa kusupport hustle yetu.',
    'Karibu sana! | Karibu sana! | Karibuni nyote!',
  ],
  formal: [
    'We look forward to hearing from you. | Tunatarajia kusikia kutoka kwako. | We look forward to hearing from you. Karibu.',
    'Thank you for your continued support. | Asante kwa kuendelea kutuunga mkono. | Asanteni for your continued support.',
    'Further details are available on request. | Maelezo zaidi yanapatikana ukiuliza. | Karibu, further details are available on request.',
    'It would be our pleasure to assist you. | Itakuwa furaha yetu kukuhudumia. | It would be our pleasure to assist you. Karibu sana.',
    'You are most welcome. | Unakaribishwa sana. | Karibuni nyote.',
  ],
  funny: [
    'That is the whole speech. You may now clap. | Hotuba imeisha. Sasa mnaweza kupiga makofi. | Speech imeisha. Makofi tafadhali.',
    'You read this far, so we are practically family. | Umesoma hadi hapa, sasa sisi ni ndugu. | Umesoma hadi hapa, sasa sisi ni family.',
    'Do not leave us on read. | Usisome na kunyamaza. | Usitupee blue ticks.',
  ],
};

/** For news, which may be no cause for a joke. */
export const REMINDER_CLOSERS: Line[] = [
  'If anything is unclear, we will be glad to explain. | Kama kuna jambo lisiloeleweka, tutafurahi kukueleza.',
  'Please pass this on to anyone who may need to know. | Tafadhali mjulishe yeyote anayehitaji kujua.',
];

export const ANSWER_PROMPTS: Line[] = [
  'Tell us in the comments. | Tuambie kwenye maoni. | Tuambie kwa comments.',
  'Let us know below. | Andika jibu lako hapa chini. | Drop jibu yako hapa chini.',
];

export const TIP_LEAD: Line = 'Tip: | Kidokezo: | Tip ya leo:';

/** Replaces the lines that do not fit: the first for a price's terms, the second for anything else that matters. */
export const MORE_TERMS: [Line, Line] = [
  'Ask us for the full terms. | Tuulize masharti kamili.',
  'Ask us for the rest. | Tuulize maelezo zaidi.',
];
