import type { Toned } from '../../line.ts';

export const INVITATIONS: Toned = {
  any: [
    'Mark your calendar for {it}. | Tenga muda kwa ajili ya {it}. | Mark calendar yako for {it}.',
    'Consider this your personal invitation. | Huu ni mwaliko wako binafsi. | Hii ni invite yako personal.',
    'Everything you need to know about {it}, in one place. | Yote unayohitaji kujua kuhusu {it}, mahali pamoja.',
    'Some things are better in person. | Mambo mengine hunoga ukiwepo mwenyewe.',
    'Good company makes the day, and we would like yours. | Shughuli ni watu, na tungependa uwepo. | Shughuli ni watu, and we want you there.',
    'Still deciding about {it}? The details may help. | Bado unaamua kuhusu {it}? Maelezo haya yatakusaidia.',
    'Never joined us before? You are just as welcome. | Hujawahi kujumuika nasi? Unakaribishwa sana.',
    'Pass this on to someone who would enjoy {it}. | Mfikishie habari hii mtu atakayefurahia {it}.',
    'In case you missed the news, here it is. | Iwapo habari ilikupita, ndiyo hii.',
    'Who else should hear about {it}? Send them this invitation. | Nani mwingine anafaa kujua kuhusu {it}? Mtumie mwaliko huu.',
    'Check your diary, then come back and tell us that you can make it. | Angalia ratiba yako, kisha urudi utuambie kwamba utafika.',
    'Coming on your own is fine too. You will be among friends. | Hata ukija peke yako ni sawa. Utakuwa miongoni mwa marafiki.',
    '{name} invites you. | {name} inakualika.',
  ],
  casual: [
    'You are invited to {it}, and we would love to see you! | Umealikwa kwenye {it}, na tungependa kukuona! | Umealikwa kwa {it}, come through!',
    'Making plans? Leave room for {it}. | Unapanga ratiba? Acha nafasi ya {it}. | Form ni gani? Form ni {it}.',
    'Here is something to look forward to. | Hili hapa jambo la kusubiri kwa hamu.',
    'Round up your people for {it}. | Kusanya watu wako mje kwenye {it}. | Kusanya watu wako, tukutane kwa {it}.',
    'Come as you are, and bring a friend. | Njoo ulivyo, na ulete rafiki. | Kuja vile uko, na ulete beshte.',
    'Do not wait to hear about it afterwards. | Usingoje kusimuliwa. | Usingoje kuambiwa, be there.',
    'Ready for a change from the usual? | Uko tayari kwa kitu tofauti na kawaida?',
  ],
  formal: [
    'You are cordially invited to {it}. | Unaalikwa kwa heshima kwenye {it}.',
    'We request the pleasure of your company. | Tunaomba heshima ya uwepo wako.',
    'Kindly reserve the date for {it}. | Tafadhali tenga siku kwa ajili ya {it}.',
    'We are pleased to announce {it}. | Tunayo furaha kutangaza {it}.',
    'It would be our honour to host you. | Itakuwa fahari kwetu kukukaribisha.',
    'Our customers, partners and friends are warmly invited. | Wateja, washirika na marafiki wetu wote mnakaribishwa.',
    'Please find below the arrangements for {it}. | Ufuatao ni utaratibu wa {it}.',
  ],
  funny: [
    'Your sofa will understand. Come out for {it}. | Kochi lako litaelewa. Toka uje kwenye {it}. | Sofa yako itaelewa. Toka ukuje {it}.',
    'Finally, a plan that can leave the group chat. | Hatimaye, mpango utakaotoka nje ya kikundi cha WhatsApp. | Finally, plan inaweza toka kwa group chat.',
    'Cancel your plans to have no plans. | Futa ule mpango wako wa kutokuwa na mpango.',
    'Start practising how to say "I was there". | Anza mazoezi ya kusema "nilikuwepo".',
    'Your calendar looked lonely, so we brought it {it}. | Kalenda yako ilionekana mpweke, tukailetea {it}.',
    'At last, an invitation with no committee to join. | Hatimaye, mwaliko usio na kamati ya maandalizi.',
    'We have checked your excuses, and none was approved. | Tumekagua visingizio vyako, na hakuna kilichopitishwa.',
  ],
};

export const EVENT_QUESTIONS: Toned = {
  any: [
    'Who are you bringing to {it}? | Utakuja na nani kwenye {it}? | Unakuja na nani kwa {it}?',
    'What would you like to know before {it}? | Ungependa kujua nini kabla ya {it}?',
    'Will we see you there: yes, maybe or still thinking? | Tutakuona: ndiyo, labda au bado unafikiria? | Tutakuona: yes, maybe ama bado unafikiria?',
    'What are you most looking forward to? | Unasubiri nini kwa hamu zaidi?',
    'Do you arrive early, on the dot or fashionably late? | Wewe hufika mapema, kwa wakati au baada ya wengine?',
    'Is there anything that would make it easier for you to come? | Kuna jambo lolote ambalo lingekurahisishia kufika?',
    'What kind of gathering should we plan after this one? | Baada ya hii, ungependa tuandae shughuli ya aina gani?',
    'Where will you be coming from? | Utakuwa unatokea wapi?',
  ],
};

export const EVENT_TIPS: Toned = {
  any: [
    'Set a reminder on your phone now, while you are thinking of it. | Weka kikumbusho kwenye simu yako sasa, kabla hujasahau.',
    'Plan your route the day before, and allow time for traffic. | Panga safari yako siku moja kabla, na uache muda wa foleni.',
    'Coming as a group? Agree on a meeting point before you set off. | Mnakuja kama kikundi? Kubalianeni mahali pa kukutana kabla ya kuondoka.',
    'Charge your phone before you leave, and sort out your way home in advance. | Chaji simu kabla ya kutoka, na upange mapema utakavyorudi nyumbani.',
    'Take a screenshot of the details, in case your bundles run out on the day. | Piga picha ya maelezo haya, huenda data ikaisha siku yenyewe.',
  ],
};

export const EVENT_STORIES: Toned = {
  any: [
    'The days we remember are usually the ones when we said yes. | Siku tunazozikumbuka mara nyingi ni zile tulizosema ndiyo.',
    'You keep telling each other "we should meet up". Here is your chance. | Kila mara mnaambiana "tutafutane". Nafasi ndiyo hii. | Kila time mnaambiana "tutafutane". Chance ndio hii.',
    'You never know who you will meet, or what you will take home. | Milima haikutani, lakini binadamu hukutana.',
  ],
};

export const EVENT_BEHIND: Toned = {
  any: [
    'We are getting ready for {it}, and we hope you are too. | Tunajiandaa kwa {it}, na tunatumaini nawe unajiandaa.',
    'Lists, calls and more lists: that is what planning looks like on our side. | Orodha, simu, kisha orodha tena: ndivyo maandalizi yalivyo upande wetu.',
    'We can plan everything except the best part, which is you turning up. | Tunaweza kupanga kila kitu isipokuwa lililo muhimu zaidi: wewe kufika.',
  ],
};

/** For news that is a sentence and may be unwelcome, such as a closure. */
export const NOTICES: Toned = {
  any: [
    'An update from us. | Taarifa kutoka kwetu.',
    'In case you missed it: | Iwapo ilikupita:',
    'So that you can plan ahead: | Ili uweze kujipanga mapema: | Ndio ujipange mapema:',
    'Please pass this on to anyone who needs to know. | Tafadhali mjulishe yeyote anayehitaji kujua.',
    'We want you to hear this from us first. | Tungependa usikie habari hii kutoka kwetu kwanza.',
    'News from {name}. | Habari kutoka {name}.',
  ],
  casual: [
    'A quick heads-up! | Tunakujulisha tu! | Heads-up kidogo!',
    'Got a minute? We have news. | Una dakika moja? Tuna habari. | Uko na dakika? Tuko na news.',
    'Just keeping you in the loop. | Hatutaki upitwe na habari.',
    'Here is something good to know. | Hili ni jambo la kujua.',
  ],
  formal: [
    'Notice to our customers. | Tangazo kwa wateja wetu.',
    'Please take note of the following. | Tafadhali zingatia yafuatayo.',
    'We would like to keep you informed. | Tungependa kukufahamisha yafuatayo.',
    'For your information and planning: | Kwa taarifa na mipango yako:',
  ],
  funny: [
    'A public announcement, minus the loudspeaker. | Tangazo kwa umma, ila bila kipaza sauti.',
    'Read this and be the best informed person in the matatu. | Soma hii uwe mjuzi kuliko wote kwenye matatu.',
    'We interrupt your scrolling for a short bulletin. | Tunakatiza shughuli zako kwa taarifa fupi.',
    'Now you cannot say that nobody told you. | Sasa huwezi kusema hukuambiwa. | Sasa usiseme hukuambiwa.',
  ],
};
