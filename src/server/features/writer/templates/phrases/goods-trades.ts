import type { Trade } from './trade.ts';

export const GOODS_TRADES: Trade[] = [
  {
    words: 'shoe sneaker boot sandal heel loafer viatu',
    isOneThing: true,
    emoji: '🛍️',
    offers: [
      'Your feet carry you all day. Do them a favour. | Miguu yako hukubeba siku nzima. Itendee wema.',
      'An outfit is not finished until you look down. | Vazi halijakamilika bila viatu. | Outfit haijakamilika bila kiatu.',
    ],
    tips: [
      'Try shoes on in the afternoon, when your feet are at their largest. | Pima viatu alasiri, wakati miguu imepanuka kidogo.',
      'Caught in the rain? Stuff your shoes with newspaper and dry them in the shade. | Umenyeshewa? Jaza viatu magazeti na uvikaushe kivulini.',
      'Give a pair a day off between wears and it lasts longer. | Usivae viatu vilevile kila siku. Vikipumzika hudumu zaidi.',
    ],
    questions: [
      'Comfort first or looks first? | Kipi kwanza: starehe au urembo? | Comfort kwanza ama looks kwanza?',
    ],
    stories: [
      'That first day in new shoes, when you walk round every puddle. | Ile siku ya kwanza na viatu vipya, unakwepa kila kidimbwi.',
    ],
  },
  {
    words:
      'dress dresses clothes clothing fashion boutique jacket shirt jeans suit kitenge ankara dera mitumba thrift tailor tailoring nguo vitenge madera',
    emoji: '🛍️',
    offers: [
      'A full wardrobe and nothing to wear? | Kabati limejaa lakini huna cha kuvaa? | Wardrobe imejaa but huna kitu ya kuvaa?',
    ],
    tips: [
      'Wash bright clothes inside out in cold water, and dry them in the shade. | Fua nguo za rangi kwa maji baridi zikiwa zimegeuzwa, na uzianike kivulini.',
      'Sizes differ from label to label. Keep your measurements on your phone. | Saizi hutofautiana. Hifadhi vipimo vyako kwenye simu.',
      'Before you buy, think of what you already own that goes with it. | Kabla ya kununua, fikiria nguo ulizo nazo zitakazoendana nayo.',
      'Blot a fresh stain with cold water. Rubbing only pushes it in. | Doa likitokea, likandamize kwa kitambaa chenye maji baridi. Usilisugue.',
    ],
    questions: [
      'Bold prints or plain colours? | Nguo za maua au za rangi moja? | Prints ama plain colours?',
      'Which colour do you wear most? | Ni rangi gani unayovaa zaidi?',
    ],
    stories: [
      'The invitation came weeks ago. The "what will I wear?" came last night. | Mwaliko ulifika zamani. Swali la "nitavaa nini?" limefika jana usiku.',
      'A stranger stops you in town to ask where you got it. Day made. | Mtu usiyemjua anakusimamisha mjini kuuliza ulinunua wapi. Siku imenoga.',
    ],
  },
  {
    words: 'phone iphone smartphone laptop charger electronics computer simu',
    emoji: '⚡',
    offers: [
      'You use your gadgets all day, so they had better keep up. | Unatumia vifaa vyako siku nzima, kwa hivyo lazima viende na kasi yako.',
      'Been managing with "it works if you hold it like this"? | Umechoka na "inafanya kazi ukiishika hivi"? | Umechoka na "inawork ukiishika hivi"?',
    ],
    tips: [
      'Heat wears out batteries. Do not charge under a pillow or in the sun. | Joto huharibu betri. Usichaji chini ya mto wala juani.',
      'Back up your photos and contacts today, while everything still works. | Hifadhi nakala ya picha na namba zako leo, kabla kifaa hakijaharibika.',
      'Phone fell in water? Switch it off, and do not charge it until it has been checked. | Simu imeanguka majini? Izime, na usiichaji hadi ikaguliwe.',
      'Unplug a cable by its head, not by the wire. | Chomoa waya kwa kushika kichwa chake, si kwa kuuvuta.',
    ],
    questions: [
      'Battery, camera or storage: which matters most to you? | Betri, kamera au nafasi: kipi ni muhimu zaidi kwako?',
      'What was your very first phone? | Simu yako ya kwanza ilikuwa ipi? | Simu yako ya kwanza ilikuwa gani?',
    ],
    stories: [
      'The battery turns red, the deadline is close, and you start making promises. | Betri imekuwa nyekundu, kazi haijaisha, na umeanza kuomba dua.',
    ],
  },
  {
    words:
      'sofa furniture bed table chair mattress curtain carpet duvet decor samani kitanda meza viti mapazia godoro',
    emoji: '🏠',
    offers: [
      'Home should be your favourite place to be. | Nyumbani panafaa kuwa mahali unapopapenda zaidi.',
      'One change can make a whole room feel new. | Badiliko moja linaweza kukifanya chumba kizima kiwe kipya.',
    ],
    tips: [
      'Measure the door and the stairs as well as the room. | Pima mlango na ngazi pia, si chumba pekee.',
      'Mark the size on the floor with tape before you buy anything big. | Kabla ya kununua kitu kikubwa, chora ukubwa wake sakafuni.',
      'Direct sun fades wood and fabric. Move things around now and then. | Jua kali huchujusha mbao na vitambaa. Badilisha mpangilio mara kwa mara.',
    ],
    questions: [
      'Which room would you make over first? | Ungeanza kupamba chumba kipi?',
      'Who has a seat at home that nobody else may use? | Ni nani ana kiti chake nyumbani ambacho hakikaliwi na mwingine?',
    ],
    stories: [
      'Shoes off, door shut, a long day behind you. That is what home is for. | Viatu nje, mlango umefungwa, siku ndefu imeisha. Hiyo ndiyo raha ya nyumbani.',
    ],
  },
  {
    words:
      'handbag kiondo basket jewellery jewelry necklace earring bracelet watch watches mkoba mikoba vikapu shanga',
    emoji: '🛍️',
    offers: ['Stuck for a gift? | Hujui utoe zawadi gani? | Hujui ununue gift gani?'],
    tips: [
      'Buying a gift? Notice the colours that they already wear. | Unanunua zawadi? Angalia rangi ambazo mhusika hupenda kuvaa.',
      'Let perfume dry before you put on jewellery or pick up your bag. It can mark both. | Acha marashi yakauke kabla ya kuvaa mapambo au kubeba mkoba, yasije yakaacha doa.',
    ],
    questions: [
      'What is the one thing that you never leave the house without? | Ni kitu gani huwezi kutoka nyumbani bila kukibeba?',
    ],
    stories: [
      'You bought it as a gift. Then you tried it in the mirror. Now you need another gift. | Ulinunua kama zawadi. Kisha ukajaribu mbele ya kioo. Sasa unahitaji zawadi nyingine.',
    ],
  },
  {
    words: 'flower bouquet roses florist maua',
    isOneThing: true,
    emoji: '💐',
    offers: ['No occasion is also an occasion. | Si lazima kuwe na sherehe ndipo umfurahishe mtu.'],
    tips: [
      'Trim flower stems at a slant, and change the water every other day. | Kata mashina ya maua kwa mshazari, na ubadilishe maji mara kwa mara.',
      'Keep cut flowers away from the fruit bowl. Ripening fruit ages them. | Weka maua mbali na matunda. Matunda yanayoiva huyafanya yanyauke.',
    ],
    questions: ['Who deserves flowers from you? | Ni nani anastahili maua kutoka kwako?'],
    stories: [
      'Flowers arrive at the office, and everyone hopes that the card has their name on it. | Maua yanafika ofisini, na kila mtu anatamani kadi iwe na jina lake.',
    ],
  },
];
