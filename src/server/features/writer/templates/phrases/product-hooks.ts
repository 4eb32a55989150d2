import type { Toned } from '../../line.ts';

export const OFFERS: Toned = {
  any: [
    'Looking for this? We have you covered. | Unatafuta hii? Umefika mahali pake. | Unasaka hii? Tuko nayo.',
    'New to our page? This is a good place to start. | Ni mara yako ya kwanza hapa? Anza na hii. | Mgeni kwa page yetu? Karibu, anza na hii.',
    'A quick reminder of what you can get from us. | Tunakukumbusha unachoweza kupata kwetu.',
    'In case you missed it the first time, here are the details. | Iwapo ilikupita mara ya kwanza, maelezo ndiyo haya.',
    'Know someone who has been looking for this? | Unamjua mtu ambaye amekuwa akitafuta hii? | Unajua mtu amekuwa akisaka hii?',
    'Everything you need to know is right here. | Yote unayohitaji kujua yako hapa. | Details zote ziko hapa.',
    'The details, for whenever you need them. | Maelezo ndiyo haya, kwa wakati wowote utakapoyahitaji. | Details ndio hizi, anytime ukizihitaji.',
  ],
  casual: [
    'Still thinking about it? Here is your nudge. | Bado unafikiria? Huu ndio wakati wa kuamua. | Bado unafikiria? Hii ndio sign yako.',
    'Here is one that we would not like you to miss. | Hatungependa hii ikupite. | Hii hatutaki ikupite.',
    'Karibu! This could be just what you need. | Karibu! Huenda hiki ndicho unachohitaji. | Karibu! Labda hii ndio unahitaji.',
    'Ready when you are. | Ukiwa tayari, tuko tayari. | Ukiwa ready, tuko ready.',
    'Look what we have for you. | Angalia tulichokuandalia. | Cheki kile tuko nacho for you.',
    'Here is what we have for you at the moment. | Hiki ndicho tulicho nacho kwa ajili yako kwa sasa. | Hii ndio tuko nayo for you saa hii.',
  ],
  formal: [
    'We are pleased to offer the following. | Tunayo furaha kukuletea yafuatayo.',
    'We invite you to consider the following. | Tunakukaribisha uzingatie yafuatayo.',
    'A good decision begins with clear information. | Uamuzi mzuri huanza na taarifa kamili.',
    'For customers new and returning, the details are below. | Kwa wateja wapya na wa zamani, maelezo ni haya.',
    'When you are ready, we would be glad to serve you. | Utakapokuwa tayari, tutafurahi kukuhudumia.',
    'Kindly keep these details for when you need them. | Tafadhali hifadhi maelezo haya kwa matumizi ya baadaye.',
  ],
  funny: [
    'We tried to keep quiet about this. We lasted a whole minute. | Tulijaribu kunyamaza kuhusu hii. Tumeshindwa. | Tulijaribu kunyamaza about hii. Imekataa.',
    'We could write a poem about this. Be glad that we did not. | Tungeweza kutunga shairi kuhusu hii. Shukuru hatukufanya hivyo.',
    'Your thumb has scrolled enough. Let it rest here. | Kidole chako kimechoka. Kipumzishe hapa. | Kidole imescroll ya kutosha. Ipumzishe hapa.',
    'This is the sign you were waiting for. We even typed it out. | Ulikuwa unasubiri ishara? Ndiyo hii, tumeiandika kabisa. | Ulikuwa unangoja sign? Ndio hii, hata tumeitype.',
    'Breaking news from our completely unbiased newsroom. | Habari za hivi punde kutoka kwa mwandishi wetu asiyependelea hata kidogo.',
    'Your M-Pesa has been sent on worse errands. | M-Pesa yako imewahi kutumwa kazi zisizo na maana kuliko hii. | M-Pesa yako imewahi tumwa errands mbaya kuliko hii.',
    'Yes, this is an advert. But look how politely it arrived. | Ndiyo, hili ni tangazo. Lakini ona lilivyobisha hodi kwa adabu.',
    'The algorithm brought you here, and who are we to argue? | Mtandao umekuleta hapa, nasi ni nani hata tupinge? | Algorithm imekuleta hapa, sisi ni nani tupinge?',
  ],
};

export const QUESTIONS: Toned = {
  any: [
    'What would you like to know before you decide? | Ungependa kujua nini kabla ya kuamua? | Ungependa kujua nini before uamue?',
    'What matters most when you choose: price, quality or convenience? | Unapochagua, kipi ni muhimu zaidi: bei, ubora au urahisi? | Ukichagua, nini inamatter zaidi: bei, quality ama convenience?',
    'If we added one new thing, what should it be? | Tukiongeza kitu kimoja kipya, ungependa kiwe nini? | Tukiongeza kitu moja mpya, what should it be?',
    'How did you first hear about us? | Ulisikia habari zetu wapi kwa mara ya kwanza?',
    'What makes you go back to a business again and again? | Ni nini hukufanya urudi kwa biashara ileile tena na tena?',
  ],
  casual: [
    'What would you like to see more of on this page? | Ungependa kuona nini zaidi kwenye ukurasa huu? | Ungependa kuona nini zaidi kwa hii page?',
    'Do you call, text or just show up? | Wewe hupiga simu, hutuma ujumbe au hufika tu? | Wewe hucall, hutext ama unatokea tu?',
  ],
  formal: [
    'What is one thing that we could do to serve you better? | Ni jambo gani moja tunaloweza kufanya ili kukuhudumia vyema zaidi?',
    'At what time of day is it easiest for you to reach us? | Ni wakati gani wa siku ambao ni rahisi kwako kuwasiliana nasi?',
  ],
  funny: [
    'Be honest: how many times have you said "next month" about this? | Sema ukweli: umeahirisha hii mara ngapi? | Sema ukweli: umesema "next month" mara ngapi?',
  ],
};

export const BEHIND: Toned = {
  any: [
    'A note from our side of the screen: every message, share and recommendation keeps us going. Thank you. | Neno kutoka kwetu: kila ujumbe na kila pendekezo lenu hututia nguvu. Asanteni. | Kutoka kwetu: kila message, share na referral hutupea nguvu. Asanteni sana.',
    'Running a business means learning every day, and you are our best teachers. | Kuendesha biashara ni kujifunza kila siku, na ninyi ndio walimu wetu.',
  ],
  casual: [
    'Sleeves rolled up, phone close by. Another working day for us. | Tumekunja mikono ya shati, simu iko karibu. Kazi inaendelea. | Tuko works, simu iko karibu. Hustle inaendelea.',
  ],
  formal: [
    'Our work has one purpose: to serve you well. | Kazi yetu ina lengo moja: kukuhudumia vyema.',
    'We do not take your trust for granted, and we work to keep it. | Tunathamini imani yako kwetu, na tunajitahidi kuidumisha.',
  ],
  funny: [
    'Our marketing department (whoever is holding the phone) has an announcement. | Idara yetu ya matangazo (yaani aliyeshika simu) ina jambo.',
  ],
};
