import type { OccasionId } from '../../../../../domain/planning/occasions.ts';
import type { Phase } from '../../../../../domain/writing/idea.ts';
import type { Line } from '../../line.ts';

export const PHASE_HOOKS: Record<Phase, Line[]> = {
  tease: [
    'Something is on the way, and we think you will like it. | Kuna jambo linakuja, na tunaamini utalipenda. | Kuna kitu inakam, and we think utaipenda.',
    'We have news. Not yet, though. Soon. | Tuna habari. Subiri kidogo tu. | Tuko na news. Tulia kidogo tu.',
    'Can you guess what we are getting ready for you? | Unaweza kukisia tunachokuandalia?',
    'Keep an eye on this page over the next few days. | Endelea kufuatilia ukurasa huu siku chache zijazo.',
    'Good things come to those who wait, and the wait is nearly over. | Subira huvuta heri, na siku imekaribia.',
    'We are not very good at keeping secrets, so this will be out shortly. | Hatujui kuficha siri, kwa hivyo mtajua hivi karibuni.',
  ],
  launch: [
    'The wait is over! | Kusubiri kumekwisha! | Kungoja kumeisha!',
    'Here it is, the news we have been keeping for you. | Ndiyo hii habari tuliyokuwa tumekuwekea.',
    'It is official. Here are the details. | Sasa ni rasmi. Haya ndiyo maelezo.',
    'We are off, and you are among the first to know. | Tumeanza, na wewe ni miongoni mwa wa kwanza kujua.',
    'No more hints. This is the full story. | Hakuna mafumbo tena. Habari kamili ndiyo hii.',
  ],
  remind: [
    'A friendly reminder: | Tunakukumbusha tu: | Reminder kidogo:',
    'Busy week? Here are the details again. | Wiki imekuwa na shughuli nyingi? Maelezo ndiyo haya tena.',
    'Meant to get back to us? There is still time. | Ulikusudia kuwasiliana nasi? Bado kuna muda. | Ulikuwa utuget back? Bado kuna time.',
    'If our earlier post slipped past you, this one is for you. | Kama tangazo letu la awali lilikupita, hili ni lako.',
  ],
  'last-call': [
    'Last call! | Mwito wa mwisho! | Last call, usilale!',
    'If you have been putting it off, now is the time. | Ngoja ngoja huumiza matumbo. Wakati ni sasa. | Ngoja ngoja huumiza matumbo. Now is the time.',
    'We are nearly at the end, and we would hate for you to miss out. | Tunakaribia mwisho, na hatungependa ukose.',
    'One final reminder, and then we will leave you in peace. | Kikumbusho cha mwisho, kisha tutakuacha upumzike.',
    'Still undecided? Ask us your last questions now. | Bado hujaamua? Tuulize maswali yako ya mwisho sasa.',
    'Better now than "I wish I had". | Afadhali sasa kuliko "ningalijua".',
  ],
};

/** The first sentence of each is the poster's headline. */
export const GREETINGS: Record<OccasionId, Line> = {
  'new-year':
    'Happy New Year! May it bring health, peace and good things to you and yours. | Heri ya Mwaka Mpya! Uwe mwaka wa afya, amani na mafanikio kwako na kwa wapendwa wako.',
  'idd-ul-fitr':
    'Eid Mubarak! We wish everyone celebrating a joyful Idd-ul-Fitr with family and friends. | Idd Mubarak! Tunawatakia wote wanaosherehekea Idd-ul-Fitr yenye furaha na baraka.',
  'idd-ul-azha':
    'Eid Mubarak! May this Idd-ul-Azha bring peace and blessings to your home. | Idd Mubarak! Idd-ul-Azha hii ilete amani na baraka nyumbani kwako.',
  'good-friday':
    'A peaceful Good Friday to you. If you are travelling this Easter, go safely. | Tunakutakia Ijumaa Kuu yenye amani. Kama unasafiri Pasaka hii, safiri salama.',
  'easter-monday':
    'Happy Easter Monday! Enjoy the rest, and the people you share it with. | Heri ya Pasaka! Furahia mapumziko pamoja na wapendwa wako.',
  labour:
    'Happy Labour Day! To everyone whose work keeps Kenya moving: thank you. | Heri ya Siku ya Wafanyakazi! Kwa kila mmoja anayelijenga taifa kwa kazi yake: asante.',
  madaraka:
    'Happy Madaraka Day! Here is to the freedom to build our own future. | Heri ya Siku ya Madaraka! Tusherehekee uhuru wa kujijengea maisha yetu wenyewe.',
  mazingira:
    'Happy Mazingira Day! Plant a tree, tidy a corner, and leave Kenya a little greener. | Heri ya Siku ya Mazingira! Panda mti, safisha mtaa, tuitunze Kenya yetu.',
  mashujaa:
    'Happy Mashujaa Day! We honour the heroes in our history and the ones in our homes. | Heri ya Siku ya Mashujaa! Tunawaenzi mashujaa wa historia yetu na wale wa nyumbani kwetu.',
  jamhuri:
    'Happy Jamhuri Day! We are proud to call Kenya home. | Heri ya Siku ya Jamhuri! Tunajivunia kuwa Wakenya.',
  christmas:
    'Merry Christmas! We wish you a full table, a safe journey and time with the people you love. | Heri ya Krismasi! Tunakutakia furaha, safari salama na wakati mzuri na uwapendao.',
  boxing:
    'Happy Boxing Day! May the leftovers be plenty and the day be slow. | Sikukuu njema! Endelea kufurahia mapumziko pamoja na familia.',
  'end-month':
    'End month is here. As you plan your shillings, keep this in mind. | Mwisho wa mwezi umefika. Unapopanga bajeti, kumbuka hii. | End month imefika. Ukipanga budget, kumbuka hii.',
  'back-to-school':
    'Back-to-school season is here. To every parent and learner: have a good term. | Msimu wa kurudi shuleni umefika. Wazazi na wanafunzi, tunawatakia muhula mwema.',
  'black-friday':
    'It is Black Friday. While you compare prices, have a look at this. | Ni Black Friday. Unapolinganisha bei, angalia pia hii.',
};
