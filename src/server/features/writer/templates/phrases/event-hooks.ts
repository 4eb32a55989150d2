import type { Toned } from '../../line.ts';

export const INVITATIONS: Toned = {
  any: [
    'Mark your calendar. | Tenga muda kwa ajili ya hii. | Mark calendar yako.',
    'Still deciding? The details may help. | Bado unaamua? Maelezo haya yatakusaidia.',
    'Consider this your personal invitation. | Huu ni mwaliko wako binafsi. | Hii ni invite yako personal.',
    'Never joined us before? You are just as welcome. | Hujawahi kujumuika nasi? Unakaribishwa sana.',
    'In case you missed the news, here it is. | Iwapo habari ilikupita, ndiyo hii.',
    'Check your diary, then come back and tell us that you are coming. | Angalia ratiba yako, kisha urudi utuambie kwamba utafika.',
  ],
  casual: [
    'Making plans? Leave room for this. | Unapanga ratiba? Acha nafasi kwa hii. | Unapanga form? Acha nafasi ya hii.',
    'Here is something to look forward to. | Hili hapa jambo la kusubiri kwa hamu.',
    'Do not wait to hear about it afterwards. | Usingoje kusimuliwa. | Usingoje kuambiwa, be there.',
  ],
  formal: [
    'We request the pleasure of your company. | Tunaomba heshima ya uwepo wako.',
    'It would be our honour to host you. | Itakuwa fahari kwetu kukukaribisha.',
  ],
  funny: [
    'Finally, a plan that can leave the group chat. | Hatimaye, mpango utakaotoka nje ya kikundi cha WhatsApp. | Finally, plan inaweza toka kwa group chat.',
    'Cancel your plans to have no plans. | Futa ule mpango wako wa kutokuwa na mpango.',
    'Start practising how to say "I was there". | Anza mazoezi ya kusema "nilikuwepo".',
    'At last, an invitation with no committee to join. | Hatimaye, mwaliko usio na kamati ya maandalizi.',
    'We have checked your excuses, and none was approved. | Tumekagua visingizio vyako, na hakuna kilichopitishwa.',
  ],
};
