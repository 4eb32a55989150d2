import type { Tone } from '../../../../../domain/brief.ts';
import type { TopicKind } from '../../../../../domain/writing/topic.ts';
import type { Line } from '../../line.ts';

/** Above a plain message that has no opening of its own: for most tones, then for a formal one. */
export const PLAIN_OPENINGS: Record<TopicKind, [Line, Line]> = {
  offer: [
    'Karibu! Here is what we have for you. | Karibu! Angalia tulichokuandalia. | Karibu! Cheki kile tuko nacho.',
    'We are pleased to offer the following. | Tunayo furaha kukuletea yafuatayo.',
  ],
  event: [
    'You are invited! | Karibuni! | Karibuni, you are invited!',
    'You are warmly invited. | Unakaribishwa.',
  ],
  notice: ['An update from us: | Tangazo:', 'Notice: | Taarifa:'],
  hiring: ['We are hiring! | Nafasi ya kazi! | Iko kazi!', 'Vacancy: | Nafasi ya kazi:'],
  thanks: ['', ''],
  apology: ['', ''],
  introduction: ['', ''],
  advice: ['Good to know: | Ni vizuri kujua:', 'A word of advice: | Ushauri wetu:'],
};

export const CLOSERS: Record<Tone, Line[]> = {
  casual: [
    'Know someone who would like this? Send it their way. | Unamjua mtu atakayependa hii? Mtumie. | Unajua mtu anaweza penda hii? Mtumie.',
    'Save this post for later. | Hifadhi ujumbe huu kwa baadaye. | Save hii post, usisahau.',
    'Tag the friend who needs to see this. | Mtaje rafiki anayefaa kuona hii. | Tag yule beshte anafaa kuona hii.',
    'Karibu sana! | Karibu sana! | Karibuni nyote!',
  ],
  formal: [
    'We look forward to hearing from you. | Tunatarajia kusikia kutoka kwako. | We look forward to hearing from you. Karibu.',
    'Kindly share this with anyone who may be interested. | Tafadhali wajulishe wengine pia. | Tafadhali share this with anyone who may be interested.',
    'Thank you for your continued support. | Asante kwa kuendelea kutuunga mkono. | Asanteni for your continued support.',
    'Further details are available on request. | Maelezo zaidi yanapatikana ukiuliza. | Karibu, further details are available on request.',
    'It would be our pleasure to assist you. | Itakuwa furaha yetu kukuhudumia. | It would be our pleasure to assist you. Karibu sana.',
    'You are most welcome. | Unakaribishwa sana. | Karibuni nyote.',
  ],
  funny: [
    'Forward this to the family group. Be the favourite for once. | Tuma hii kwenye kikundi cha familia, upendwe angalau leo. | Forward hii kwa family group, ukuwe favourite for once.',
    'Take a screenshot. We will hold still. | Piga picha ya skrini. Hatutasonga. | Piga screenshot, hatutasonga.',
    'Tag a friend. They would do it to you. | Mtaje rafiki. Hata yeye angekutaja. | Tag beshte. Hata yeye angekutag.',
    'That is the whole speech. You may now clap. | Hotuba imeisha. Sasa mnaweza kupiga makofi. | Speech imeisha. Makofi tafadhali.',
    'You read this far, so we are practically family. | Umesoma hadi hapa, sasa sisi ni ndugu. | Umesoma hadi hapa, sasa sisi ni family.',
    'Do not leave us on read. | Usisome na kunyamaza. | Usitupee blue ticks.',
  ],
};

/** For news, which may be no cause for a joke or for "tag a friend". */
export const REMINDER_CLOSERS: Line[] = [
  'If anything is unclear, send us a message and we will explain. | Kama kuna jambo lisiloeleweka, tutumie ujumbe tukueleze.',
  'Please pass this on to anyone who may need to know. | Tafadhali mjulishe yeyote anayehitaji kujua.',
  'Thank you for taking the time to read and share this. | Asante kwa kuchukua muda kusoma na kuwajulisha wengine.',
];

export const ANSWER_PROMPTS: Line[] = [
  'Tell us in the comments. | Tuambie kwenye maoni. | Tuambie kwa comments.',
  'Let us know below. | Andika jibu lako hapa chini. | Drop jibu yako hapa chini.',
];

export const TIP_LEAD: Line = 'Tip: | Kidokezo: | Tip ya leo:';

/** Stands in for the lines that a network has no room for: a price's terms, or anything else that matters. */
export const MORE_TERMS: [Line, Line] = [
  'Ask us for the full terms. | Tuulize masharti kamili.',
  'Ask us for the rest. | Tuulize maelezo zaidi.',
];
