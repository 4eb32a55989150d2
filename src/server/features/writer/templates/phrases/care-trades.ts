import type { Trade } from './trade.ts';

/** One of their words decides the trade wherever it stands: dog food is no lunch, nor teeth cleaning laundry. */
export const CARE_TRADES: Trade[] = [
  {
    words: 'dental dentist teeth tooth meno',
    isOneThing: true,
    emoji: '🦷',
    offers: ['When did you last see a dentist? | Mara ya mwisho ulimwona daktari wa meno lini?'],
    tips: [
      'After brushing, spit but do not rinse. The toothpaste keeps working. | Ukimaliza kupiga mswaki, tema lakini usisukutue. Dawa itaendelea kufanya kazi.',
      'Change your toothbrush when the bristles start to spread. | Badilisha mswaki nyuzi zake zikianza kutawanyika.',
      'Brush gently. Scrubbing harder wears your gums and cleans no better. | Piga mswaki taratibu. Kusugua kwa nguvu huumiza ufizi.',
    ],
    questions: [
      'Do you brush before breakfast or after? | Wewe hupiga mswaki kabla au baada ya kiamsha kinywa?',
    ],
    stories: [
      'Someone lifts a camera, and you smile without thinking about it. | Mtu anainua kamera, nawe unatabasamu bila wasiwasi.',
    ],
  },
  {
    words: 'pet puppy puppies kitten dog cat mbwa paka',
    emoji: '🐾',
    offers: [],
    tips: [
      'Change the water in the bowl every day, and keep it in the shade. | Mbadilishie mnyama wako maji kila siku, na uyaweke kivulini.',
      'Switching pet food? Mix the new in with the old, a little more each day. | Unambadilishia mnyama chakula? Changanya kipya na cha zamani kidogo kidogo.',
    ],
    questions: [
      'What is your pet called, and who chose the name? | Mnyama wako anaitwa nani, na nani alichagua jina hilo?',
    ],
    stories: [
      'However the day went, someone is waiting at the gate. | Siku iwe imeenda vipi, kuna anayekusubiri langoni.',
    ],
  },
  {
    words: 'bookkeeping accounting payroll tax kra uhasibu ushuru',
    emoji: '📊',
    offers: [
      'You run the business. Talk to us about the paperwork. | Wewe endesha biashara. Zungumza nasi kuhusu hesabu.',
      'Receipts piling up? | Risiti zimerundikana?',
    ],
    tips: [
      'Keep business money and personal money in separate accounts. | Tenganisha pesa za biashara na pesa zako binafsi.',
      'Photograph each receipt on the day. Till paper fades. | Piga picha kila risiti siku hiyohiyo. Maandishi yake hufifia.',
      'Record sales at the close of each day, while you still remember them. | Andika mauzo kila jioni. Mali bila daftari hupotea bila habari.',
    ],
    questions: [
      'Where do your records live: a book, a spreadsheet or your head? | Hesabu zako ziko wapi: daftarini, kwenye kompyuta au kichwani?',
    ],
    stories: [
      'The shop was busy all month, so where did the money go? Good records can tell you. | Biashara ilichangamka mwezi mzima, basi pesa zilienda wapi? Hesabu nzuri zitakuambia.',
    ],
  },
];
