import type { TopicKind } from '../../../../../domain/writing/topic.ts';
import type { Line } from '../../line.ts';

type News = Exclude<TopicKind, 'offer' | 'event'>;

// News may be unwelcome, so these lines make no jokes in any tone.

/** For a first post whose plain message would repeat an earlier one. */
export const FIRST: Record<News, Line[]> = {
  notice: [
    'Please take note of the following. | Tafadhali zingatia yafuatayo.',
    'Here is an update from us, so that you can plan ahead. | Hii ni taarifa kutoka kwetu, ili uweze kujipanga mapema.',
    'We would like to keep you informed. | Tungependa kukufahamisha yafuatayo.',
  ],
  hiring: [
    'There is room for you on our team. | Kuna nafasi kwa ajili yako katika timu yetu.',
    'Looking for work, or know someone who is? | Unatafuta kazi, au unamjua anayetafuta?',
  ],
  thanks: [
    'A word from all of us, from the heart. | Neno kutoka kwetu sote, kutoka moyoni.',
    'We want to take a moment to say this. | Tungependa kuchukua muda kusema hili.',
  ],
  apology: ['We owe you an explanation. | Tunawiwa kukupa maelezo.'],
  introduction: ['Allow us a short introduction. | Turuhusu tujitambulishe kwa ufupi.'],
  advice: ['Here is something that is good to know. | Hili ni jambo ambalo ni vizuri kujua.'],
};

export const AGAIN: Record<News, Line[]> = {
  notice: [
    'A reminder, in case you missed our earlier notice: | Tunakukumbusha, iwapo tangazo letu la awali lilikupita:',
    'Here it is once more, for anyone who has not seen it yet: | Tunarudia tangazo hili, kwa yeyote ambaye hajaliona:',
    'Please keep this in mind as you make your plans: | Tafadhali kumbuka hili unapopanga mipango yako:',
  ],
  hiring: [
    'We are still hiring, and there is time to apply. | Bado tunaajiri, na muda wa kutuma maombi upo.',
    'Looking for work, or know someone who is? This one is still open. | Unatafuta kazi, au unamjua anayetafuta? Nafasi hii bado iko wazi.',
    'A reminder for anyone who meant to apply and has not yet: | Kikumbusho kwa yeyote aliyekusudia kutuma maombi:',
  ],
  thanks: [],
  apology: [],
  introduction: [
    'For everyone who has just found this page, here is a short introduction. | Kwa wote mliofika kwenye ukurasa huu hivi karibuni, huu ni utambulisho mfupi.',
    'In case we have not met yet, this is who is behind the page. | Iwapo hatujakutana bado, haya ndiyo ya kujua kutuhusu.',
  ],
  advice: [
    'This one is worth repeating, in case you missed it: | Hili linafaa kurudiwa, iwapo lilikupita:',
    'Save this for the day when you need it: | Hifadhi hili kwa siku utakayolihitaji:',
  ],
};
