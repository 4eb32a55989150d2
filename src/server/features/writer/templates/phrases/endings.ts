import type { Angle } from '../../../../../domain/writing/idea.ts';
import type { Line, Toned } from '../../line.ts';

export const CLOSERS: Toned = {
  any: [],
  casual: [
    'Any questions? Ask away in the comments. | Una swali? Uliza kwenye maoni. | Uko na swali? Uliza kwa comments.',
    'Know someone who would like this? Send it their way. | Unamjua mtu atakayependa hii? Mtumie. | Unajua mtu anaweza penda hii? Mtumie.',
    'Save this post for later. | Hifadhi ujumbe huu kwa baadaye. | Save hii post, usisahau.',
    'Our inbox is open. | Tuandikie, tuko hapa. | Inbox iko open, tuongee.',
    'Tag the friend who needs to see this. | Mtaje rafiki anayefaa kuona hii. | Tag yule beshte anafaa kuona hii.',
    'We would love to hear from you. | Tungependa kusikia kutoka kwako. | Karibu sana, we would love to hear from you.',
    'Karibu sana! | Karibu sana! | Karibuni nyote!',
  ],
  formal: [
    'Please send us a message with any enquiries. | Tafadhali tutumie ujumbe ukiwa na swali lolote. | Kwa maswali yoyote, please send us a message.',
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
    'Questions go in the comments. So do compliments. | Maswali weka kwenye maoni. Sifa pia. | Maswali kwa comments. Compliments pia.',
    'You read this far, so we are practically family. | Umesoma hadi hapa, sasa sisi ni ndugu. | Umesoma hadi hapa, sasa sisi ni family.',
    'Do not leave us on read. | Usisome na kunyamaza. | Usitupee blue ticks.',
  ],
};

/** For news, which may be no cause for a joke or for "tag a friend". */
export const NOTICE_CLOSERS: Line[] = [
  'Questions? Send us a message. | Una swali? Tutumie ujumbe. | Uko na swali? Send us a message.',
  'Thank you for reading. | Asante kwa kusoma. | Asante for reading.',
  'We are happy to tell you more. | Tuko tayari kukueleza zaidi. | Karibu, we are happy to tell you more.',
];

/** The default call to action, with a way to follow it. */
export const DEFAULT_CALLS: Toned = {
  any: [],
  casual: [
    'Learn more! Send us a DM. | Pata maelezo zaidi! Tutumie ujumbe. | Learn more! Tupate kwa DM.',
    'Learn more! Our inbox is open. | Pata maelezo zaidi! Tuandikie, tuko hapa. | Learn more! Inbox iko open.',
    'Learn more! Ask us in the comments. | Pata maelezo zaidi! Tuulize kwenye maoni. | Learn more! Tuulize kwa comments.',
  ],
  formal: [
    'Learn more! Please send us a message. | Pata maelezo zaidi! Tafadhali tutumie ujumbe. | Learn more! Tafadhali send us a message.',
    'Learn more! Enquiries are welcome by direct message. | Pata maelezo zaidi! Tunakaribisha maswali yako kwa ujumbe.',
  ],
  funny: [
    'Learn more! Our inbox gets lonely. | Pata maelezo zaidi! Tuandikie, hatuumi. | Learn more! Inbox imeboeka, tuongeleshe.',
    'Learn more! Send a DM, even if it just says "hi". | Pata maelezo zaidi! Tuma ujumbe, hata kama ni salamu tu. | Learn more! Tuma DM, hata kama ni "sasa" tu.',
  ],
};

export const ANSWER_PROMPTS: Toned = {
  any: [],
  casual: [
    'Tell us in the comments. | Tuambie kwenye maoni. | Tuambie kwa comments.',
    'Drop your answer below. | Andika jibu lako hapa chini. | Drop jibu yako hapa chini.',
    'Let us know 👇 | Tujulishe 👇 | Tuambie 👇',
  ],
  formal: [
    'We would value your answer. | Tutathamini jibu lako. | We would value your answer. Asante.',
    'Please share your view below. | Tafadhali toa maoni yako hapa chini. | Tafadhali share your view below.',
  ],
  funny: [
    'This is a safe space. Mostly. | Sema tu, hatutakucheka. Sana. | Sema tu, hatutakujudge. Sana.',
    'No marks will be deducted. | Hakuna atakayekatwa alama. | Hakuna kukatwa marks.',
    'Answer below, and no copying. | Jibu hapa chini, na usiibie. | Jibu hapa chini, na hakuna mwakenya.',
  ],
};

export const TIP_LEADS: Toned = {
  any: [],
  casual: ['Quick tip: | Kidokezo: | Tip ya leo:', 'Good to know: | Ni vizuri kujua: | Chukua hii tip:'],
  formal: ['A word of advice: | Ushauri wetu: | Ushauri wetu:', 'Worth noting: | Zingatia: | Kumbuka:'],
  funny: [
    'Advice you did not ask for: | Ushauri ambao hukuomba: | Advice hukuomba:',
    'Your future self says thanks: | Utatushukuru baadaye: | Utatushukuru later:',
  ],
};

export const PRICE_LINES: Line[] = [
  'Price: {price} | Bei: {price} | Bei: {price}',
  'Going for {price} | Bei ni {price} | Bei ni {price}',
  'Yours for {price} | Utapata kwa {price} | Unapata na {price}',
];

export const PRICED_PRODUCT_LINES: Line[] = [
  'Get {it} at {price} | Jipatie {it} kwa {price} | Pata {it} at {price}',
  '{bare} at {price} | {bare} kwa {price}',
  'Ask for {it} at {price} | Tuna {bare} kwa {price} | Tuko na {bare} at {price}',
];

export const WHATSAPP_LINES: Line[] = [
  'WhatsApp us on {number} | Tuandikie WhatsApp: {number} | Tupate WhatsApp: {number}',
  'Talk to us on WhatsApp: {number} | Wasiliana nasi kwa WhatsApp: {number} | Tuchat WhatsApp: {number}',
  'WhatsApp: {number} | WhatsApp: {number}',
];

export const WORDS = {
  findUs: 'Find us: | Tunapatikana: | Tuko:',
  till: 'M-Pesa till | Lipa na M-Pesa, till | Lipa na M-Pesa, till',
  paybill: 'M-Pesa paybill | Lipa na M-Pesa, paybill | Lipa na M-Pesa, paybill',
  account: 'account | akaunti',
  from: 'From all of us at | Kutoka kwetu sote | Kutoka kwetu sote at',
  askAbout: 'Ask us about {it} | Tuulize kuhusu {it} | Tuulize about {it}',
} satisfies Record<string, Line>;

/** Open an English line in the mix. */
export const SWAHILI_HELLOS = ['Habari!', 'Mambo!', 'Hamjambo!', 'Mko aje?'];

export const ANGLE_LABELS: Record<Angle, Line> = {
  offer: ' | ',
  tip: 'Tip | Kidokezo',
  question: 'Over to you | Swali kwako',
  story: ' | ',
  behind: 'From us | Kutoka kwetu',
  event: 'You are invited | Umealikwa',
  holiday: ' | ',
};
