import type { PostType } from '../../domain/planning/brief.ts';
import type { Picture } from './pictures.ts';

export type Draft = [type: PostType, text: string, picture?: Picture];

const offer = (text: string, picture?: Picture): Draft => ['promotional', text, picture];
const note = (text: string, picture?: Picture): Draft => ['informational', text, picture];
const event = (text: string, picture?: Picture): Draft => ['event', text, picture];

/** Oldest first. None names a date, since the demo may start on any day. */
export const PAST_POSTS = [
  note(
    'Karibu to our new page! We are a small Nairobi cafe with twelve tables, one roaster and strong opinions about chai.',
    'latte',
  ),
  offer(
    'Two mandazi and a mug of chai for KES 200. Every morning until 10, or until the tray is empty.',
    'mandazi',
  ),
  note(
    'What does AA mean on a bag of Kenyan coffee? It is the size of the bean, not a school grade. The taste comes from the farm.',
  ),
  event(
    'The courtyard has a stage now. Acoustic sets every Friday from 6 pm, and entry is free. #NairobiLive',
    'music',
  ),
  offer(
    'Passion, mango or tree tomato? Pressed when you order, with no added sugar. KES 280 a glass.',
    'juice',
  ),
  note('You can now pay by M-Pesa at your table. No more queueing at the counter while your coffee cools.'),
  offer(
    'Our Nyeri roast is back. Blackcurrant, grapefruit and a little brown sugar. KES 950 for 250 g, ground as you like. #KenyanCoffee',
    'beans',
  ),
  note(
    'Our chai takes eleven minutes. We pound the ginger, toast the cardamom and let the milk rise three times. Worth the wait.',
    'chai',
  ),
  event(
    'Brunch is now a whole weekend. Eggs, avocado and bottomless filter coffee, Saturday and Sunday from 9.',
    'brunch',
  ),
  offer('Bring your own cup and take KES 30 off any hot drink. Yes, the chipped office mug counts.'),
  offer(
    'Black forest, by the slice or whole. Order a day ahead and we will write anything polite on top. From KES 380.',
    'cake',
  ),
  note(
    'Brewing at home? Start with 15 g of coffee to 250 ml of water, just off the boil. If it tastes sour, grind finer.',
    'beans',
  ),
  event(
    'Open mic is here. Poems, songs and five brave minutes of comedy. Put your name down at the counter.',
    'music',
  ),
  offer(
    'Stuck in traffic again? Order ahead and your flat white will be on the counter when you walk in.',
    'latte',
  ),
  note('Power cut at home? We have a generator, fast Wi-Fi and a socket at every table. Kazi iendelee.'),
  offer(
    'Coconut mahamri have joined the menu. Soft inside, with plenty of cardamom. Three for KES 150.',
    'mandazi',
  ),
  event(
    'Taste five counties in one morning. Our cupping class has eight seats at KES 1,500, with a bag to take home.',
    'beans',
  ),
  offer('Rain outside, dawa inside. Hot lemon, ginger and Baringo honey for KES 250.', 'chai'),
  note('Settle a kitchen argument for us. Does the mandazi go in the chai, or beside it?'),
  offer(
    'Feeding a meeting? Ten coffees and a box of pastries, delivered to your office for KES 3,500.',
    'latte',
  ),
  note(
    'Our avocados come from one farm in Murang’a. They are picked on Tuesday and on your toast by the weekend.',
    'brunch',
  ),
  event(
    'Benga on vinyl, all evening. Bring a record from your parents’ shelf and we will give it a spin.',
    'music',
  ),
  offer(
    'Mango season has reached the juice bar. Try it with lime and a pinch of chilli, as they do at the coast.',
    'juice',
  ),
  note('Gardeners, our used coffee grounds are free. Bring a bucket after 4 pm. Your sukuma will thank you.'),
  offer('The tenth cup is on us. Ask for a stamp card with your next coffee. #KenyanCoffee', 'latte'),
  event(
    'Book swap in the courtyard! Bring one you loved, leave with one you have never heard of, and stay for cake.',
    'cake',
  ),
  note(
    'Why do we print the roast date? Coffee is at its best from one to four weeks after roasting, and you deserve to know.',
    'beans',
  ),
  offer('Students, this one is yours. Show your ID after 3 pm and any hot drink is KES 150.', 'chai'),
  note('We now open at 6:30 on weekdays. You asked, and the baker has almost forgiven you.', 'mandazi'),
  offer(
    'Passion fruit cheesecake is here for one week. We make two a day, and yesterday both were gone by lunch.',
    'cake',
  ),
  event(
    'Learn to pour a heart. Our latte art class is two hours of warm milk and happy accidents, for KES 1,800.',
    'latte',
  ),
  offer(
    'Brunch for two, KES 1,900. Two plates, two juices and a table in the shade for as long as you like.',
    'brunch',
  ),
  note(
    'Asanteni sana for filling the courtyard. We have bought more chairs, so nobody has to sit on a coffee sack again.',
    'music',
  ),
  offer(
    'Fresh from the roaster: Kirinyaga peaberry. Bright, juicy and only forty bags. KES 1,100 each. #KenyanCoffee',
    'beans',
  ),
];

export const COMING_POSTS = [
  offer(
    'Cold brew has landed. Steeped for eighteen hours and poured over ice, KES 350. Made for Nairobi afternoons.',
    'latte',
  ),
  event(
    'Rhumba night in the courtyard. A five-piece band, mishkaki on the grill and room to dance. Free before 7 pm.',
    'music',
  ),
  note(
    'Meet the purple tea on our shelf. It grows in the Nandi Hills and turns pink with a squeeze of lemon.',
    'chai',
  ),
  offer('A dozen mandazi for the office, KES 550. Be the colleague everyone is glad to see.', 'mandazi'),
  note(
    'Keep your beans out of the fridge. A tin with a tight lid in a dark cupboard is all that they need.',
    'beans',
  ),
  offer(
    'The new brunch menu is ready. Sweet potato hash, shakshuka and the avocado toast that you would not let us remove.',
    'brunch',
  ),
  event('Quiz night returns! Teams of four, six rounds, and a whole cake for the winners.', 'cake'),
  offer(
    'Sugarcane, ginger and lime, pressed while you watch. KES 250, and better than a second alarm.',
    'juice',
  ),
  note('Oat and coconut milk now cost the same as dairy. Just say the word when you order.'),
  offer(
    'Never run out again. Two bags of the week’s roast at your door every month, for KES 1,750.',
    'beans',
  ),
  event(
    'Makers’ market in the courtyard. Kiondos, pottery and prints from twelve neighbours, from 10 until 4.',
    'music',
  ),
  offer('Birthday this month? Your slice is free. Bring a friend to do the singing.', 'cake'),
  note(
    'Help us choose the next special. Cardamom latte or salted caramel chai? The most replies wins.',
    'latte',
  ),
  event(
    'Come and see where your coffee grows. A day trip to a Kiambu farm, with lunch, for KES 4,500.',
    'beans',
  ),
];
