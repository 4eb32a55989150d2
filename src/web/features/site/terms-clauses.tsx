import { NetworkClauses } from '../../networks/network-clauses.tsx';
import { Link } from '../../ui/link.tsx';
import { CompanyName, type Clause } from './legal-page.tsx';

export const TERMS_CLAUSES: Clause[] = [
  {
    id: 'agreement',
    title: 'This agreement',
    body: (
      <p>
        These terms are between you and <CompanyName />, which runs this service. You accept them by creating
        an account. You can print or save this page. Our <Link to="/privacy">Privacy Policy</Link> says how we
        handle personal data, which we do not sell.
      </p>
    ),
  },
  {
    id: 'account',
    title: 'Your account',
    body: (
      <p>
        You must be at least 13 years old. If you are under 18, a parent or guardian must consent to these
        terms and to our use of your data. Give true details and keep your password to yourself. Connect only
        social accounts that you own or have permission to manage.
      </p>
    ),
  },
  {
    id: 'content',
    title: 'Your content',
    body: (
      <>
        <p>
          You own what you upload and post. You allow us to store it, fit it to each network and publish it as
          you direct, and for no other purpose. You must hold the rights to every picture, video and piece of
          music in it.
        </p>
        <p>
          Generated text can be wrong, or resemble someone else's. Check prices, dates and claims before you
          schedule a post: you are responsible for what goes out in your name.
        </p>
      </>
    ),
  },
  {
    id: 'use',
    title: 'What is not allowed',
    body: (
      <ul>
        <li>
          Anything unlawful, including fraud, hate speech, harassment and sexual content involving children.
        </li>
        <li>Spam, impersonation and fake engagement.</li>
        <li>Using another person's work or personal data without permission.</li>
        <li>Breaking into the service, overloading it or evading its limits.</li>
      </ul>
    ),
  },
  {
    id: 'networks',
    title: 'The networks',
    body: (
      <>
        <p>Each network's own rules apply to what you post there.</p>
        <NetworkClauses of="terms" />
        <p>
          We are independent of them. A network can refuse, delay or remove a post, or change what it lets us
          do.
        </p>
      </>
    ),
  },
  {
    id: 'payment',
    title: 'Plans and payment',
    body: (
      <>
        <p>
          Starter is free. Other plans are priced in Kenyan shillings and paid in advance, for a month or a
          year. You see the order, and can correct or decline it, before you pay; afterwards you get a
          receipt. Nothing renews unless you choose it.
        </p>
        <p>
          You can cancel at any time and keep the plan until the paid period ends. Your account then moves to
          Starter, and nothing is deleted. If you were charged in error, tell us and we will refund it.
        </p>
      </>
    ),
  },
  {
    id: 'ending',
    title: 'Ending your account',
    body: (
      <p>
        You can view, edit or delete your account from your profile settings. We may suspend an account that
        breaks these terms, and will say why unless the law forbids it.
      </p>
    ),
  },
  {
    id: 'liability',
    title: 'Our responsibility',
    body: (
      <p>
        We run the service with reasonable care, but cannot promise that it is never interrupted, or that a
        post will bring any result. As far as the law allows, we are not liable for indirect losses, and our
        liability is limited to what you paid in the past twelve months. Nothing here takes away your rights
        under the Consumer Protection Act, 2012.
      </p>
    ),
  },
  {
    id: 'law',
    title: 'Changes and governing law',
    body: (
      <p>
        We tell you by email before a change that affects you takes effect. These terms are governed by the
        laws of Kenya, and its courts decide any dispute that we cannot settle together.
      </p>
    ),
  },
];
