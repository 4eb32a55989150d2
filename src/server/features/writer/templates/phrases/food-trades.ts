import type { Trade } from './trade.ts';

export const FOOD_TRADES: Trade[] = [
  {
    words: 'honey asali',
    isOneThing: true,
    emoji: '🍯',
    offers: [
      'Scraping the bottom of the jar again? | Chupa imefika mwisho tena? | Jar imefika mwisho tena?',
      'Breakfast could be a little sweeter. | Kiamsha kinywa kinaweza kuwa kitamu zaidi. | Breakfast inaweza kuwa tamu zaidi.',
    ],
    tips: [
      'Honey that has turned grainy is not spoilt. Stand the jar in warm water and it runs again. | Asali ikiganda haijaharibika. Weka chupa kwenye maji vuguvugu, itayeyuka.',
      'Keep honey in the cupboard with the lid tight. The fridge only makes it set faster. | Hifadhi asali kabatini ikiwa imefunikwa vizuri. Friji huifanya igande haraka.',
      'Always use a dry spoon. Water in the jar can make honey ferment. | Tumia kijiko kikavu kila wakati. Maji yakiingia, asali inaweza kuchacha.',
      'Honey is for everyone in the house except babies under a year old. | Usimpe asali mtoto ambaye hajatimiza mwaka mmoja.',
    ],
    questions: [
      'Honey in your tea, on your bread or in your uji? | Asali kwenye chai, mkate au uji? | Asali kwa chai, mkate ama uji?',
      'Who finishes the honey first in your house? | Ni nani humaliza asali kwanza nyumbani kwenu?',
    ],
    stories: [
      'Rain outside, hot tea inside, and a spoon of honey stirred in slowly. | Nje kunanyesha, ndani kuna chai moto, na kijiko cha asali kinakorogwa taratibu.',
      'Warm chapati, a little honey, rolled up and gone before you sit down. | Chapati moto, asali kidogo, unaikunja na inaisha kabla hujaketi.',
    ],
  },
  {
    words: 'cake cupcake keki',
    emoji: '🍰',
    offers: [
      'Visiting someone? Do not arrive empty-handed. | Unaenda kumtembelea mtu? Mkono mtupu haulambwi.',
    ],
    tips: [
      'For neat slices of cake, dip the knife in hot water and wipe it between cuts. | Ili ukate keki vizuri, chovya kisu kwenye maji moto na ukifute kila unapokata.',
      'A cake travels best on the floor of the car. Seats slope. | Keki husafiri salama kwenye sakafu ya gari kuliko kwenye kiti.',
      'Ordering a cake with a name on it? Send the spelling in writing. | Unaagiza keki yenye jina? Tuma jina hilo kwa maandishi ili lisikosewe.',
    ],
    questions: [
      'Chocolate, vanilla or red velvet: which one goes first? | Chokoleti, vanila au red velvet: ipi huisha kwanza?',
      'Whose birthday is next in your house? | Ni nani atakayesherehekea siku ya kuzaliwa karibuni kwenu? | Birthday ya nani inafuata kwenu?',
    ],
    stories: [
      'Everyone says "just a small piece". Nobody means it. | Kila mtu husema "kipande kidogo tu". Hakuna anayemaanisha. | Kila mtu husema "piece ndogo tu". Hakuna mwenye anamaanisha.',
      'It is teatime, the house smells of chai, and someone asks what there is to go with it. | Ni saa ya chai, nyumba inanukia, na mtu anauliza tutainywa na nini.',
    ],
  },
  {
    words: 'coffee tea latte cappuccino espresso cafe kahawa chai',
    emoji: '☕',
    offers: [
      'Some conversations need a cup in hand. | Mazungumzo mengine hunoga ukiwa na kikombe mkononi.',
      'Slow morning? We know what might help. | Asubuhi imekuwa nzito? Tunajua kinachoweza kusaidia.',
    ],
    tips: [
      'Keep coffee and tea in an airtight tin, away from the stove and the spices. | Hifadhi kahawa na majani ya chai kwenye mkebe uliofungwa, mbali na jiko na viungo.',
      'Rinse your cup with hot water first and your drink stays warm for longer. | Suuza kikombe kwa maji moto kwanza, kinywaji chako kitakaa moto zaidi.',
      'Crush ginger and cardamom just before they go in the pot. You will taste the difference. | Ponda tangawizi na iliki kabla tu ya kuziweka kwenye sufuria. Utaonja tofauti.',
    ],
    questions: [
      'Tea or coffee: which one starts your day? | Chai au kahawa: unaanza siku na ipi? | Chai ama coffee: unaanza siku na gani?',
      'Sugar or no sugar? | Na sukari au bila sukari?',
    ],
    stories: [
      'Before the messages, before the traffic: that first quiet sip. | Kabla ya simu kuanza kulia, kabla ya foleni: lile funda la kwanza kwa utulivu.',
    ],
  },
  {
    words:
      'restaurant food lunch dinner breakfast meal pilau biryani chapati samosa choma chips burger pizza ugali githeri smokie smocha mutura shawarma fries catering chakula vyakula',
    emoji: '🍽️',
    offers: [
      'Hungry? | Una njaa? | Njaa imeuma?',
      'Give the sufuria a day off. | Leo ipe sufuria likizo. | Leo pea sufuria off.',
    ],
    tips: [
      'Ordering for the office? Collect all the choices first and send them in one message. | Unaagizia ofisi? Kusanya oda zote kwanza, kisha uzitume kwa ujumbe mmoja.',
      'Have an allergy? Say so before you order, wherever you eat. | Una mzio wa chakula? Sema kabla ya kuagiza, popote unapokula.',
      'Put leftovers in the fridge soon after the meal, and reheat them until steaming. | Weka chakula kilichobaki kwenye friji mapema, na ukipashe moto vizuri kabla ya kula.',
      'Too much pilipili? A sip of milk or mala helps more than water. | Pilipili imezidi? Maziwa au mtindi husaidia kuliko maji.',
    ],
    questions: [
      'Chapati, rice or ugali: which could you never give up? | Chapati, wali au ugali: kipi huwezi kuacha? | Chapo, rice ama ugali: gani huwezi acha?',
      'Pilipili or no pilipili? | Na pilipili au bila pilipili?',
    ],
    stories: [
      'You said you would carry lunch from home. It is still on the kitchen counter. | Ulisema utabeba chakula kutoka nyumbani. Bado kiko jikoni. | Ulisema utabeba lunch. Bado iko kwa counter ya kitchen.',
      'The whole table was talking. Then the food came, and it went quiet. | Kila mtu mezani alikuwa anaongea. Chakula kilipofika, kukawa kimya.',
    ],
  },
  {
    words:
      'vegetable fruit grocery groceries tomato tomatoes avocado mango mangoes onion potatoes sukuma spinach mboga matunda nyanya maembe parachichi viazi',
    emoji: '🛒',
    offers: [
      'A good meal starts before the cooking does. | Mlo mzuri huanza kabla ya mapishi.',
      'Writing the shopping list? | Unaandika orodha ya sokoni? | Unaandika shopping list?',
    ],
    tips: [
      'A hard avocado ripens faster in a paper bag with a banana. | Parachichi gumu huiva haraka ukiliweka kwenye mfuko wa karatasi pamoja na ndizi.',
      'Store onions and potatoes apart, somewhere cool, dark and airy. | Hifadhi vitunguu na viazi mbalimbali, mahali pasipo na joto wala mwanga.',
      'Wash greens before you cut them, not after. | Osha mboga kabla ya kuzikata, si baada ya kuzikata.',
    ],
    questions: [
      'Sukuma, managu or terere? | Sukuma, managu au terere?',
      'Does avocado go with everything, or nearly everything? | Je, parachichi huliwa na kila chakula?',
    ],
    stories: [
      'The onions hit the oil, and suddenly everyone has a reason to pass by the kitchen. | Vitunguu vikiingia kwenye mafuta, kila mtu hupata sababu ya kupita jikoni.',
    ],
  },
  {
    words: 'fish tilapia omena meat beef goat butchery samaki nyama',
    emoji: '🍲',
    offers: [
      'What is for supper? | Mtakula nini jioni? | Supper ni nini?',
      'Guests on the way? | Wageni wako njiani?',
    ],
    tips: [
      'Thaw meat and fish in the fridge, not on the counter. | Yeyusha nyama na samaki ndani ya friji, si juu ya meza.',
      'Keep one chopping board for raw meat and fish, and another for kachumbari. | Tumia ubao mmoja kwa nyama na samaki wabichi, na mwingine kwa kachumbari.',
      'Pat meat or fish dry before frying. It browns better and spits less. | Kausha nyama au samaki kabla ya kukaanga ili mafuta yasiruke.',
    ],
    questions: ['Wet fry, dry fry or grilled? | Mchuzi, kukaanga au kuchoma? | Wet fry, dry fry ama choma?'],
    stories: [
      'Hot ugali, a little kachumbari, and nobody looking at their phone. | Ugali moto, kachumbari kidogo, na hakuna anayeangalia simu.',
    ],
  },
  {
    words: 'egg milk yoghurt yogurt mala mayai maziwa',
    emoji: '🛒',
    offers: ['Running low again? | Akiba imeisha tena? | Stock imeisha tena?'],
    tips: [
      'Not sure about an egg? Put it in water. A fresh one sinks and lies flat. | Una shaka na yai? Litie majini. Lililo jipya huzama na kulala.',
      'Keep milk and eggs at the back of the fridge. The door is its warmest part. | Weka maziwa na mayai ndani kabisa ya friji. Mlangoni hakuna baridi ya kutosha.',
    ],
    questions: [
      'What does a proper breakfast look like at your place? | Kiamsha kinywa kamili kwenu huwa na nini?',
    ],
    stories: [
      'A slow morning, something on the stove, and nowhere to rush to. | Asubuhi tulivu, kitu kinaiva jikoni, na huna haraka ya kwenda popote.',
    ],
  },
  {
    words: 'seed seedling fertiliser fertilizer agrovet irrigation manure mbegu miche mbolea',
    emoji: '🌱',
    offers: [
      'A good harvest is planned long before the rain. | Mavuno mazuri hupangwa kabla ya mvua.',
      'Getting the shamba ready? | Unaandaa shamba?',
    ],
    tips: [
      'Transplant in the cool of the evening, and water straight away. | Pandikiza miche jioni jua likipoa, kisha umwagilie maji mara moja.',
      'A layer of dry grass around your plants keeps moisture in and weeds down. | Tandaza nyasi kavu kuzunguka mimea ili kuhifadhi unyevu na kuzuia magugu.',
      'Test your soil before you buy fertiliser, so that you pay only for what it lacks. | Pima udongo kabla ya kununua mbolea, ili ulipie tu kinachohitajika.',
      'Write down what you spend and what you harvest. Memory flatters every season. | Andika gharama na mavuno yako. Mali bila daftari hupotea bila habari.',
    ],
    questions: [
      'What are you planting this season? | Unapanda nini msimu huu?',
      'Has the rain reached your area? | Mvua imefika eneo lenu?',
    ],
    stories: [
      'There is no walk like the one round your own shamba, the morning after rain. | Hakuna matembezi matamu kama ya kuzunguka shamba lako asubuhi baada ya mvua.',
    ],
  },
];
