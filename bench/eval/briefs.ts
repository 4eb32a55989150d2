import type { Brand } from '../../src/domain/brand.ts';
import type { WritingRequest } from '../../src/server/features/writer/read-brief.ts';

/** Every business, number and address here is made up. */
export interface EvalBrief extends Partial<WritingRequest> {
  instruction: string;
  brand?: Partial<Brand>;
  /** What a post that leads with the offer must hold, letter for letter. */
  keep: string[];
}

const priced = (...pairs: [string, string][]) => pairs.map(([name, price]) => ({ name, price }));

export const FULL_PROFILE = {
  name: 'Tamu Bakes',
  sells: 'Cakes and snacks',
  audience: 'Families and offices',
  products: priced(
    ['Black forest cake', 'KES 2,200 per kg'],
    ['Cupcakes', 'KES 900 a dozen'],
    ['Banana bread', '450'],
    ['Meat pies', 'KES 120 each'],
  ),
  place: 'Buruburu Phase 2, Nairobi',
  till: '000111',
  whatsapp: '0700 000 101',
  avoidWords: ['cheap'],
  colours: ['#7a2e1d', '#ffc9a3'],
};

export const BRIEFS: EvalBrief[] = [
  {
    instruction: 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week',
    keep: ['KES 850 for 500g'],
  },
  { instruction: '', brand: FULL_PROFILE, keep: ['KES 2,200 per kg'] },
  {
    instruction: 'Write a funny post about my knotless braids at Ksh. 1,500. Keep it short',
    tone: 'funny',
    brand: { name: 'Taji Salon', place: 'Roysambu', whatsapp: '0700 000 102' },
    keep: ['Ksh. 1,500'],
  },
  {
    instruction: 'Tunauza viatu vya shule kwa 1,200/=, usafirishaji bure Nakuru mjini',
    brand: { name: 'Hatua Shoes', till: '000222' },
    keep: ['1,200/='],
  },
  {
    instruction: 'Chicken pilau 350 bob, free soda every Friday',
    brand: {
      name: 'Jiko Letu',
      place: 'Ngara',
      language: 'mix',
      shengWords: ['Niaje', 'Wasee'],
      whatsapp: '0700 000 103',
    },
    keep: ['350 bob', 'Friday'],
  },
  {
    instruction:
      'Invite people to our cake decorating class on Saturday 13 March, 10am at Mfano Hall, KES 2,500 per person',
    postType: 'event',
    cta: 'Book on 0700 000 104',
    keep: ['13 March', '10am', 'KES 2,500', '0700 000 104'],
  },
  {
    instruction: 'Tell customers that we are closed on Monday for stock taking. We reopen on Tuesday at 8am',
    postType: 'informational',
    tone: 'formal',
    brand: { name: 'Nguzo Hardware' },
    keep: ['Monday', 'Tuesday', '8am'],
  },
  {
    instruction: 'Refurbished HP EliteBook laptops from KES 28,000, 6 months warranty, pay on delivery',
    brand: {
      name: 'Bofya Computers',
      place: 'Moi Avenue, Nairobi',
      paybill: '000333',
      paybillAccount: 'LAPTOP',
    },
    keep: ['KES 28,000', '6 months'],
  },
  {
    instruction: '20% off all ankara dresses until 31 March',
    hashtags: 'ankara, Nairobi fashion',
    keep: ['20%', '31 March'],
  },
  {
    instruction: 'Grafted hass avocado seedlings @ 250 each. Minimum order 20. Call 0700 000 105',
    brand: { name: 'Chipuka Nursery', place: "Murang'a" },
    keep: ['250', '20', '0700 000 105'],
  },
  {
    instruction: 'Bookkeeping and KRA returns for small businesses, from KES 3,000 a month',
    tone: 'formal',
    brand: { name: 'Hesabu Partners', whatsapp: '0700 000 106' },
    keep: ['KES 3,000'],
  },
  {
    instruction:
      '3 day Maasai Mara safari KES 18,500 per person sharing, includes transport, meals and game drives. Book at https://example.com/mara',
    keep: ['KES 18,500', 'https://example.com/mara'],
  },
  {
    instruction: 'Samaki wabichi kutoka ziwani, KES 400 kwa kilo. Piga simu 0700 000 107',
    brand: { name: 'Wimbi Fish', place: 'Kisumu', language: 'sw' },
    keep: ['KES 400', '0700 000 107'],
  },
  {
    instruction: 'car wash 300/- and interior cleaning 700/-, open daily 7am to 7pm',
    tone: 'funny',
    keep: ['300/-', '700/-', '7am'],
  },
  {
    instruction: 'Gym membership KES 3,500 per month, first session free',
    brand: { name: 'Imara Fitness', place: 'Kitengela', language: 'mix' },
    keep: ['KES 3,500'],
  },
  {
    instruction: 'Holiday tuition for Grade 7 to 9, maths and science, KES 4,000 per week, starts 12 April',
    postType: 'informational',
    keep: ['KES 4,000', '12 April'],
  },
  {
    instruction:
      '2 bedroom apartments to let in Ruaka, rent 32k, borehole and parking. Viewing on 0700 000 108',
    tone: 'formal',
    keep: ['32k', '0700 000 108'],
  },
  {
    instruction: '6kg gas refill KES 1,150, free delivery within Umoja',
    brand: { name: 'Mwali Gas', whatsapp: '0700 000 109', till: '000444' },
    keep: ['6kg', 'KES 1,150'],
  },
  {
    instruction:
      'Please create 5 posts for Instagram promoting our red rose bouquets, KES 1,800, same day delivery. Use emojis',
    brand: { name: 'Waridi Corner', colours: ['#9d174d'] },
    keep: ['KES 1,800'],
  },
  {
    instruction: 'Open mic night this Friday from 7pm at Paa Rooftop, free entry',
    postType: 'event',
    tone: 'funny',
    keep: ['Friday', '7pm'],
  },
  {
    instruction: 'Solar lanterns KES 2,400, free delivery this month',
    brand: { name: 'Angaza Duka', language: 'sw', whatsapp: '0700 000 110' },
    keep: ['KES 2,400'],
  },
  {
    instruction: 'We have moved to Mfano Plaza, 2nd floor, shop 14',
    postType: 'informational',
    brand: { name: 'Shona Tailors' },
    keep: ['2nd floor', 'shop 14'],
  },
  {
    instruction: 'Kienyeji eggs 600 per tray, we deliver in Thika on Wednesdays',
    keep: ['600', 'Wednesdays'],
  },
  {
    instruction: 'Dental check-up and cleaning, KES 2,000, Monday to Saturday',
    tone: 'formal',
    postType: 'informational',
    brand: { name: 'Tabasamu Dental', place: 'Eldoret', avoidWords: ['pain', 'cheap'] },
    keep: ['KES 2,000'],
  },
  {
    instruction: 'Handmade sisal kiondo bags, was KES 2,000 now KES 1,500',
    cta: 'Shop at example.co.ke/kiondo',
    brand: { name: 'Wanjĩkũ Weaves', voice: 'Proud and unhurried' },
    keep: ['KES 2,000', 'KES 1,500', 'example.co.ke/kiondo'],
  },
  {
    instruction: 'Duvet cleaning KSh 600, free pick up and drop off in Kilimani',
    brand: {
      name: 'Povu Laundry',
      whatsapp: '0700 000 111',
      samplePosts: ['Fresh sheets, fresh start. Wash and fold at KSh 99 a kilo.'],
    },
    keep: ['KSh 600'],
  },
  {
    instruction: 'My new podcast episode on saving as a chama is out. Listen at https://example.com/ep12',
    postType: 'informational',
    keep: ['https://example.com/ep12'],
  },
  {
    instruction: 'Mahogany 5x6 beds for KES 24,999, lipa pole pole accepted',
    brand: { name: 'Randa Furniture', place: 'Ngong Road, Nairobi', language: 'mix' },
    keep: ['5x6', 'KES 24,999'],
  },
  {
    instruction: 'Andika tangazo kuhusu madera mapya, bei 800/=, nunua 3 upate 1 bure',
    tone: 'funny',
    brand: { name: 'Pwani Mitindo', place: 'Mombasa', language: 'sw' },
    keep: ['800/='],
  },
  {
    instruction: 'Graduation photoshoot, KES 5,000 for 15 edited photos. DM to book',
    brand: { name: 'Mwanga Studio', sells: 'Photography' },
    keep: ['KES 5,000', '15'],
  },
];
