import type { Toned } from '../../line.ts';

export const OFFERS: Toned = {
  any: [
    'Have you checked out {it} yet? | Umeshapata habari za {it}? | Umeshacheki {it}, ama bado?',
    'If you have been waiting for a good moment to ask about {it}, this is it. | Kama umekuwa ukisubiri wakati mzuri wa kuulizia {it}, ndio huu.',
    'Comparing prices before you decide? Add this to your list. | Unalinganisha bei kabla ya kuamua? Weka hii kwenye orodha yako. | Bado unacompare bei? Ongeza hii kwa list yako.',
    'In the spotlight today: {it}. | Leo tunaangazia {it}. | Leo spotlight iko kwa {it}.',
    'New to our page? Start with {it}. | Ni mara yako ya kwanza hapa? Anza na {it}. | Mgeni kwa page yetu? Karibu, anza na {it}.',
    'Planning your budget? Here is one line you can fill in now. | Unapanga bajeti? Hiki hapa kitu kimoja unachoweza kuandika sasa.',
    'Around {place}? Ask us about {it}. | Uko karibu na {place}? Tuulize kuhusu {it}. | Uko around {place}? Tuulize about {it}.',
    'From {name} to you: {it}. | Kutoka {name} hadi kwako: {it}.',
  ],
  casual: [
    'Karibu! Let us talk about {it}. | Karibu ujipatie {it}! | Karibu ujipatie {it}, you will thank yourself!',
    'Still thinking about {it}? Here is your nudge. | Bado unafikiria kuhusu {it}? Huu ndio wakati wa kuamua. | Bado unafikiria about {it}? Hii ndio sign yako.',
    'Quick one before you scroll on. | Dakika moja tu kabla hujaendelea. | Kabla uscroll, cheki hii kwanza.',
    'Look what we have for you. | Angalia tulichokuandalia. | Cheki kile tuko nacho for you.',
    'Go on, do something nice for yourself. | Haya, jifanyie jambo zuri. | Jibambe kidogo, you have earned it.',
    'No long story today, just {it}. | Leo hatuna maneno mengi, ni {it} tu. | Leo hakuna story mingi, ni {it} tu.',
    'Been meaning to check out {it}? We saved you the search. | Umekuwa ukitafuta {it}? Usitafute tena. | Umekuwa ukisaka {it}? Search imeisha.',
    'One less thing to hunt for around town. | Huhitaji tena kuzunguka mji mzima. | Hakuna haja ya kuzunguka tao, we have you.',
    'You, {it}, and a good day. Sounds like a plan. | Wewe, {it}, na siku njema. Mpango mzuri, sivyo? | Wewe, {it}, na siku poa. Hiyo ndio plan.',
    'Here is one to screenshot. | Hii inafaa kupigwa picha na kuhifadhiwa. | Hii piga screenshot, utaihitaji.',
  ],
  formal: [
    'We are pleased to offer {it}. | Tunayo furaha kukuletea {it}.',
    'Allow us to introduce {it}. | Turuhusu tukujulishe kuhusu {it}.',
    'A good decision begins with clear information. | Uamuzi mzuri huanza na taarifa kamili.',
    'We invite you to consider {it}. | Tunakukaribisha ujipatie {it}.',
    'For customers new and returning, the details are below. | Kwa wateja wapya na wa zamani, maelezo ni haya.',
    'Your time is valuable, so we shall be brief. | Muda wako una thamani, kwa hivyo tutasema kwa ufupi.',
    'Enquiries about {it} are most welcome. | Tunakaribisha maswali yote kuhusu {it}.',
    'When you are ready, we would be glad to serve you. | Utakapokuwa tayari, tutafurahi kukuhudumia.',
    'May we draw your attention to {it}? | Tunaomba muda wako kidogo tukueleze kuhusu {it}.',
    'Kindly keep these details for when you need them. | Tafadhali hifadhi maelezo haya kwa matumizi ya baadaye.',
  ],
  funny: [
    'We tried to keep quiet about {it}. We lasted a whole minute. | Tulijaribu kunyamaza kuhusu {it}. Tumeshindwa. | Tulijaribu kunyamaza about {it}. Imekataa.',
    'Your thumb has scrolled enough. Let it rest here. | Kidole chako kimechoka. Kipumzishe hapa. | Kidole imescroll ya kutosha. Ipumzishe hapa.',
    'You did not open this app for {it}, but here we are. | Hukuja mtandaoni kutafuta {it}, lakini tumekutana. | Hukuingia online kusaka {it}, but here we are.',
    'This is the sign you were waiting for. We even typed it out. | Ulikuwa unasubiri ishara? Ndiyo hii, tumeiandika kabisa. | Ulikuwa unangoja sign? Ndio hii, hata tumeitype.',
    'Breaking news from our completely unbiased newsroom. | Habari za hivi punde kutoka kwa mwandishi wetu asiyependelea hata kidogo.',
    'Money cannot buy happiness. It can, however, buy {it}. | Pesa hainunui furaha, lakini inanunua {it}. | Pesa haiwezi nunua happiness, but inanunua {it}.',
    'We could write a poem about {it}. Be glad that we did not. | Tungeweza kutunga shairi kuhusu {it}. Shukuru hatukufanya hivyo.',
    'Your M-Pesa has been sent on worse errands. | M-Pesa yako imewahi kutumwa kazi zisizo na maana kuliko hii. | M-Pesa yako imewahi tumwa errands mbaya kuliko hii.',
    'Yes, this is an advert. But look how politely it arrived. | Ndiyo, hili ni tangazo. Lakini ona lilivyobisha hodi kwa adabu.',
    'The algorithm brought you here, and who are we to argue? | Mtandao umekuleta hapa, nasi ni nani hata tupinge? | Algorithm imekuleta hapa, sisi ni nani tupinge?',
  ],
};

/** They open an informational run, in place of the first offers. */
export const EXPLAINERS: Toned = {
  any: [
    'What to know about {it}, in a few lines. | Unachofaa kujua kuhusu {it}, kwa ufupi.',
    'Before you ask, here are the answers. | Kabla hujauliza, majibu ndiyo haya. | Kabla uulize, answers ndio hizi.',
  ],
  casual: [
    'Wondering about {it}? Here is the short version. | Unajiuliza kuhusu {it}? Haya hapa kwa ufupi. | Unashangaa about {it}? Hii ndio short version.',
  ],
  formal: ['For your information: the particulars of {it}. | Kwa taarifa yako: maelezo kuhusu {it}.'],
  funny: [
    'Class is in session. The topic is {it}, and there is no exam. | Darasa limeanza. Somo ni {it}, na hakuna mtihani.',
  ],
};

export const QUESTIONS: Toned = {
  any: [
    'What would you like to know about {it}? | Ungependa kujua nini kuhusu {it}? | Ungependa kujua nini about {it}?',
    'What matters most when you choose: price, quality or convenience? | Unapochagua, kipi ni muhimu zaidi: bei, ubora au urahisi? | Ukichagua, nini inamatter zaidi: bei, quality ama convenience?',
    'Who is the first person you would tell about {it}? | Ni nani ungemwambia kwanza kuhusu {it}?',
    'If we added one new thing, what should it be? | Tukiongeza kitu kimoja kipya, ungependa kiwe nini? | Tukiongeza kitu moja mpya, what should it be?',
    'How did you first hear about us? | Ulisikia habari zetu wapi kwa mara ya kwanza?',
    'What makes you go back to a business again and again? | Ni nini hukufanya urudi kwa biashara ileile tena na tena?',
    'Which town or estate are you reading this from? | Unasoma ujumbe huu ukiwa mji au mtaa gani? | Unasoma hii ukiwa mtaa gani?',
  ],
  casual: [
    'What should we show you next: photos, a video or prices? | Tukuonyeshe nini sasa: picha, video au bei? | Tukuonyeshe nini next: picha, video ama bei?',
    'Do you call, text or just show up? | Wewe hupiga simu, hutuma ujumbe au hufika tu? | Wewe hucall, hutext ama unatokea tu?',
    'When you shop, do you plan ahead or leave it to the last minute? | Ukinunua vitu, hupanga mapema au husubiri dakika ya mwisho? | Wewe ni team kupanga mapema ama team last minute?',
  ],
  formal: [
    'What is one thing that we could do to serve you better? | Ni jambo gani moja tunaloweza kufanya ili kukuhudumia vyema zaidi?',
    'Which details would help you decide on {it}? | Ni maelezo gani yangekusaidia kuamua kuhusu {it}?',
    'At what time of day is it easiest for you to reach us? | Ni wakati gani wa siku ambao ni rahisi kwako kuwasiliana nasi?',
  ],
  funny: [
    'Be honest: how many times have you said "next month" about {it}? | Sema ukweli: umeahirisha kujaribu {it} mara ngapi? | Sema ukweli: umesema "next month" mara ngapi about {it}?',
    'Which friend says "I am on the way" from the shower? | Ni rafiki yupi husema "niko njiani" akiwa bado bafuni? | Ni beshte mgani husema "niko kwa njia" akiwa bado kwa shower?',
    'How would you explain {it} to your grandmother? | Ungemweleza vipi nyanya yako kuhusu {it}? | Ungemexplainia aje shosho about {it}?',
  ],
};

// Moments in the reader's life. A customer's story would have to be invented.
export const STORIES: Toned = {
  any: [
    'Some things stay on the to-do list for weeks, then take a single message to sort out. | Mambo mengine hukaa kwenye orodha kwa muda mrefu, kumbe yanahitaji ujumbe mmoja tu.',
    'Every good find starts with a simple question. Ask us yours about {it}. | Kuuliza si ujinga. Tuulize lolote kuhusu {it}.',
    'You spend all week looking after everyone else. Put yourself on the list too. | Wiki nzima unawashughulikia wengine. Jikumbuke na wewe pia. | Wiki mzima unashughulikia wengine. Put yourself on the list pia.',
    'The best finds usually come from a friend who says "I know a place". Now you are that friend. | Mara nyingi vitu vizuri tunavijua kupitia rafiki. Sasa rafiki huyo ni wewe.',
    'You work hard for your money, so you like to know what you are getting. | Unatoa jasho kupata pesa zako, kwa hivyo una haki ya kujua unachopata.',
    'Little by little fills the measure, as the saying goes. Put something aside for {it}. | Haba na haba hujaza kibaba. Weka akiba kidogo kwa ajili ya {it}. | Haba na haba hujaza kibaba. Weka kitu kidogo aside for {it}.',
  ],
  casual: [
    'Picture it: errands done, feet up, and {it} finally ticked off the list. | Hebu fikiria: shughuli zimeisha, umepumzika, na umeshajipatia {it}. | Imagine: errands zimeisha, umerelax, na umeshajipatia {it}.',
    'Stuck in traffic again? That is just enough time to sort out {it}. | Umekwama kwenye foleni tena? Tumia muda huo kutuuliza kuhusu {it}. | Umekwama kwa jam tena? Tumia hiyo time kutuuliza about {it}.',
    'You saw it, you saved it, you forgot about it. Happens to all of us. | Uliona, ukahifadhi, kisha ukasahau. Hutokea kwa kila mtu. | Uliona, ukasave, ukasahau. Inahappen kwa kila mtu.',
  ],
  formal: [
    'A full diary leaves little time for searching, so we have gathered the details here. | Ratiba yenye shughuli nyingi haiachi muda wa kutafuta, kwa hivyo tumekusanya maelezo hapa.',
    'Good plans are made early. Consider including {it} in yours. | Mipango mizuri hufanywa mapema. Jumuisha {it} katika mipango yako.',
    'Whether you are choosing for yourself or for someone else, it helps to know the options. | Iwe unajichagulia au unamchagulia mwingine, ni vyema kujua kilichopo.',
  ],
  funny: [
    'You: "I am only looking." Also you, moments later: asking about {it}. | Wewe: "Naangalia tu." Wewe huyohuyo, muda mfupi baadaye: unaulizia {it}. | Wewe: "Naangalia tu." Pia wewe, dakika chache later: unaulizia {it}.',
    'The committee in your head has met and approved {it}. The minutes are below. | Kamati ya kichwani mwako imekutana na kuidhinisha {it}. Kumbukumbu ndizo hizi.',
    'A short story: you saw this post, you acted on it, you felt clever. The end. | Hadithi, hadithi: uliona tangazo hili, ukachukua hatua, ukajiona mjanja. Hadithi imeisha.',
  ],
};

export const BEHIND: Toned = {
  any: [
    'There are real people behind this page, and we enjoy talking about {it}. | Nyuma ya ukurasa huu kuna watu halisi, na tunapenda kuzungumza kuhusu {it}.',
    'A note from our side of the screen: every message, share and recommendation keeps us going. Thank you. | Neno kutoka kwetu: kila ujumbe na kila pendekezo lenu hututia nguvu. Asanteni. | Kutoka kwetu: kila message, share na referral hutupea nguvu. Asanteni sana.',
    'You see the post. We see the work that goes into {it}, and we are proud of it. | Wewe unaona tangazo. Sisi tunaona kazi inayofanyika ili upate {it}, na tunajivunia.',
    'Curious about what happens behind the scenes? Tell us which part to show you. | Ungependa kujua yanayoendelea nyuma ya pazia? Tuambie tukuonyeshe sehemu gani.',
    'For anyone who has just found us: we are {name}, and we are glad you are here. | Kwa wageni wetu: sisi ni {name}, na tumefurahi kuwa nanyi. | Kwa wageni: sisi ni {name}, and we are glad mko hapa.',
    'You will find us at work in {place}. | Utatupata kazini {place}.',
    'Running a business means learning every day, and you are our best teachers. | Kuendesha biashara ni kujifunza kila siku, na ninyi ndio walimu wetu.',
  ],
  casual: [
    'The best part of our day? Hearing from someone who wants {it}. | Sehemu bora ya siku yetu? Kusikia kutoka kwa mtu anayetaka {it}. | Best part ya siku yetu? Kusikia mtu anataka {it}.',
    'Sleeves rolled up, phone close by. Another working day for us. | Tumekunja mikono ya shati, simu iko karibu. Kazi inaendelea. | Tuko works, simu iko karibu. Hustle inaendelea.',
  ],
  formal: [
    'Our work has one purpose: to serve you well. | Kazi yetu ina lengo moja: kukuhudumia vyema.',
    'We do not take your trust for granted, and we work to keep it. | Tunathamini imani yako kwetu, na tunajitahidi kuidumisha.',
  ],
  funny: [
    'Behind the scenes: us, checking the phone again to see if you asked about {it}. | Nyuma ya pazia: sisi tukiangalia simu tena kuona kama umeulizia {it}. | Behind the scenes: sisi tukicheki simu tena kuona kama umeulizia {it}.',
    'Our marketing department (whoever is holding the phone) has an announcement. | Idara yetu ya matangazo (yaani aliyeshika simu) ina jambo.',
  ],
};

export const TIPS: Toned = {
  any: [
    'Ask your questions before you pay, not after. A good seller will be glad to answer. | Uliza maswali kabla ya kulipa, si baadaye. Muuzaji mzuri atafurahi kukujibu.',
    'Paying anyone by M-Pesa? Check the name on the screen before you confirm. | Unalipa kwa M-Pesa? Hakikisha jina kwenye simu kabla ya kuthibitisha. | Unalipa na M-Pesa? Cheki jina kwa screen kabla uconfirm.',
    'Need something by a certain day? Say so in your first message. | Unahitaji kitu kufikia siku fulani? Taja siku hiyo katika ujumbe wako wa kwanza.',
    'Tell a seller your budget at the start. You get to the right choice faster. | Mwambie muuzaji bajeti yako mapema. Utapata kinachokufaa haraka.',
    'Keep your payment message until you have what you paid for. | Hifadhi ujumbe wa malipo hadi upate ulicholipia.',
    'When you compare prices, compare what is included too. | Unapolinganisha bei, linganisha pia unachopata kwa bei hiyo.',
    'Your M-Pesa PIN is yours alone. No honest business will ask you to share it. | PIN yako ya M-Pesa ni siri yako. Hakuna biashara halali itakayokuomba uitaje.',
  ],
};
