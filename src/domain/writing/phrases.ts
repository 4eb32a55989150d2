import type { PostType, Tone } from '../brief.ts';

// No phrase claims anything about the product: every fact in a post is the user's.
// `{it}` stands for the subject, and is used only when that names a thing.

export const OPENERS: Record<PostType, Record<Tone, string[]>> = {
  promotional: {
    casual: [
      'Been looking for {it}? You just found it.',
      'Say hello to {it}.',
      'Here is one for your shopping list.',
      'Go on, treat yourself today.',
      'Make some room for {it}.',
      'A quick one before you scroll on.',
      'Thinking about {it}? Here is what you need to know.',
      'Look what we have for you.',
    ],
    formal: [
      'We are pleased to offer {it}.',
      'Allow us to introduce {it}.',
      'An offer for your consideration.',
      'Now available to our customers.',
      'We invite you to consider {it}.',
      'The details of our current offer are below.',
    ],
    funny: [
      'Your thumb has scrolled enough. Let it rest here.',
      'You did not open this app for {it}, but here we are.',
      'This is the sign you were waiting for. We even typed it out.',
      'We tried to keep quiet about {it}. We lasted five minutes.',
      'Breaking news from our very unbiased newsroom.',
      'Your shopping list called. It says something is missing.',
    ],
  },
  informational: {
    casual: [
      'Here is something good to know.',
      'Wondering about {it}? Here is the short version.',
      'A quick update from us to you.',
      'In case you missed it, here it is.',
      'Let us talk about {it} for a moment.',
      'Worth a minute of your day.',
    ],
    formal: [
      'Please take note of the following.',
      'An update on {it}.',
      'For the information of our customers.',
      'Here is what you should know about {it}.',
      'We would like to keep you informed.',
    ],
    funny: [
      'Today in things you can bring up at lunch.',
      'Nobody asked about {it}, and yet we came prepared.',
      'Class is in session, and there is no exam.',
      'Read this and be the best informed person in the matatu.',
      'A public service announcement, minus the loudspeaker.',
    ],
  },
  event: {
    casual: [
      'Get your calendar out for this one.',
      'You are invited, and we would love to see you.',
      'Making plans? Make room for {it}.',
      'Here is something to look forward to.',
      'Round up your people for {it}.',
      'Save the date, then tell a friend.',
    ],
    formal: [
      'You are cordially invited.',
      'We request the pleasure of your company at {it}.',
      'Kindly reserve the date.',
      'We are pleased to announce {it}.',
      'It would be our honour to host you.',
    ],
    funny: [
      'Your sofa will understand. Come out for this one.',
      'Finally, a plan that can leave the group chat.',
      'Cancel your plans to have no plans.',
      'Practise saying "I was there" for {it}.',
      'Your calendar looked lonely, so we brought it something.',
    ],
  },
};

export const CLOSERS: Record<Tone, string[]> = {
  casual: [
    'Any questions? Ask us in the comments.',
    'Know someone who would like this? Send it their way.',
    'Save this post so that you can find it later.',
    'Our inbox is open if you want to chat.',
    'Tag the friend who needs to see this.',
    'Karibu sana, we would love to hear from you.',
    'Tell us what you think below.',
  ],
  formal: [
    'Please send us a message with any enquiries.',
    'We look forward to hearing from you.',
    'Kindly share this with anyone who may be interested.',
    'Thank you for your continued support.',
    'Further details are available on request.',
    'It would be our pleasure to assist you.',
  ],
  funny: [
    'Forward this to the family group. Be the favourite for once.',
    'Screenshots are free, so take as many as you like.',
    'Tag a friend. They would do it to you.',
    'That is the whole speech. You may now clap.',
    'Questions go in the comments. So do compliments.',
    'You read this far, so we are practically friends.',
  ],
};
