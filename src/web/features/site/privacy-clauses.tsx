import { NetworkClauses } from '../../networks/network-clauses.tsx';
import { Link } from '../../ui/link.tsx';
import { CompanyName, type Clause } from './legal-page.tsx';

export const PRIVACY_CLAUSES: Clause[] = [
  {
    id: 'who',
    title: 'Who we are',
    body: (
      <p>
        This service is run by <CompanyName />, the data controller under Kenya's Data Protection Act, 2019.
        This policy is governed by the laws of Kenya. When it changes in a way that affects you, we tell you
        by email first.
      </p>
    ),
  },
  {
    id: 'collected',
    title: 'What we collect, and why',
    body: (
      <>
        <ul>
          <li>
            <strong>Your account:</strong> name, username, email and password, to sign you in and to reach
            you. Without them we cannot open an account. Company and role are optional, and leaving them out
            changes nothing.
          </li>
          <li>
            <strong>Your content:</strong> instructions, posts, photos, videos and schedules, to write and
            publish for you.
          </li>
          <li>
            <strong>Connected accounts:</strong> each one's name, picture, id and access token, its recent
            posts, and counts of followers, views, likes, comments and shares. We use them to publish, to
            confirm that a post went out, and to show your results. Connecting is optional; without it, posts
            stay drafts. If you connect an account through someone's link, we hold the same for their
            workspace. Whoever has that link sees the sender's name and the accounts that it connected.
          </li>
          <li>
            <strong>People who write to your accounts:</strong> their comments, mentions and messages, with
            the name and id that the network gives, and your replies, so that you can answer them. We hold
            these for you, and never download their attachments. We delete them 90 days after they were
            written, or sooner where a network's terms say so, and when we learn that their author has deleted
            them. Only counts stay, such as how many people asked a price and how soon they were answered. If
            you wrote to a business that uses this service, you can ask us to delete that too.
          </li>
          <li>
            <strong>Reports:</strong> your agency's name and logo, your comments, and the addresses to which
            you have us mail a report. Anyone who has a report's link can read it, and its recipients see your
            email address. When one unsubscribes, we keep a hash of their address so that they get no more.
          </li>
          <li>
            <strong>Sales:</strong> the sales that you record, who recorded each, and how often each order
            link was opened on each day, to show you what sold. We keep nothing about the people who open a
            link or your shop page: no cookie, IP address or browser type.
          </li>
          <li>
            <strong>Payments:</strong> the amount, the receipt number, the M-Pesa phone number or the card's
            last four digits, and your KRA PIN if you give it, to give you the plan that you paid for. We
            never see your M-Pesa PIN or full card number.
          </li>
          <li>
            <strong>Messages and devices:</strong> what you send to support, to answer it, and your browser
            type and IP address, to keep accounts safe and limit abuse.
          </li>
        </ul>
        <p>
          We rely on our contract with you, on our legal duties, on our legitimate interest in keeping the
          service safe and, for marketing, on your consent.
        </p>
      </>
    ),
  },
  {
    id: 'recipients',
    title: 'Who receives it',
    body: (
      <>
        <p>
          <strong>We do not sell your personal data</strong>, or share it for advertising. It goes only to:
        </p>
        <ul>
          <li>The networks that you connect, which receive what you publish.</li>
          <li>
            Anyone who opens your shop page while it is published. It shows your business's name, logo, place,
            WhatsApp number, till or paybill, and products. An order link shows your WhatsApp number too.
          </li>
          <li>
            Our AI provider, which receives your instructions, and the text and photos needed to write a post.
            It gets a visitor's words only when you ask it to draft a reply to them. We do not train AI models
            on your content or on data from any network.
          </li>
          <li>
            The assistants, programs and webhooks that you or a teammate connect under Profile. Each gets only
            what was chosen for it, which can include visitors' names and words. Its own privacy policy then
            applies.
          </li>
          <li>
            The companies that host the service, send our email and take payments. They may use it only for
            that work.
          </li>
          <li>
            Your browser's push service, if you turn on notifications. It carries each one encrypted, and
            cannot read it.
          </li>
          <li>People whom you invite to your workspace, and authorities where the law requires it.</li>
        </ul>
        <p>
          Some of these are outside Kenya. We send data abroad only where our contract with you needs it,
          encrypted on the way, and under terms that require its protection.
        </p>
      </>
    ),
  },
  {
    id: 'networks',
    title: 'The networks you connect',
    body: (
      <>
        <p>
          We never see your password for a network. You can disconnect any account in My Platforms, or take
          our access away at the network itself.
        </p>
        <NetworkClauses of="privacy" />
      </>
    ),
  },
  {
    id: 'marketing',
    title: 'Marketing email',
    body: (
      <p>
        Marketing emails are opt-in: we send none unless you tick the box, and the service is the same either
        way. Turn them off at any time in your notification settings, or with the link in each one. We record
        when you agree and when you withdraw.
      </p>
    ),
  },
  {
    id: 'cookies',
    title: 'Cookies',
    body: (
      <p>
        We use cookies and your browser's storage only to keep you signed in, to protect your account and to
        keep text that you have not yet saved, and a copy of your coming posts for when you have no signal.
        Logging out removes them, except one that marks this browser as yours, so that a stranger's wrong
        passwords cannot lock you out. Connecting an account through a link sets one for an hour, so that only
        your browser can finish. There are no advertising or tracking cookies.
      </p>
    ),
  },
  {
    id: 'security',
    title: 'How we protect it',
    body: (
      <p>
        Passwords and sessions are stored as hashes, and network tokens are encrypted. Your files are private
        to your workspace, apart from the temporary link by which a network fetches one, and the pictures on a
        shop page that you publish. If a breach puts you at real risk, we tell the Data Commissioner within 72
        hours, and tell you in writing.
      </p>
    ),
  },
  {
    id: 'rights',
    title: 'Your rights',
    body: (
      <>
        <p>
          You can view, edit or delete your account from your <Link to="/profile">profile settings</Link>, and
          download a copy of your data there.
        </p>
        <p>
          You have the right to be told how your data is used, to see it, to correct or delete it, to object
          to or restrict its use, to take it elsewhere, and to withdraw consent. We make no weighty decision
          about you by machine alone.
        </p>
        <p>
          Asking is free. We answer a request to see your data within 7 days, one to correct, delete, restrict
          or object within 14, and one for a portable copy within 30. You may complain to the{' '}
          <a href="https://www.odpc.go.ke">Office of the Data Protection Commissioner</a>.
        </p>
      </>
    ),
  },
  {
    id: 'deletion',
    title: 'Keeping and deleting data',
    body: (
      <>
        <p>We keep your data while you have an account. To delete it, including what came from a network:</p>
        <ul>
          <li>
            <strong>One connected account:</strong> disconnect it in My Platforms. We give up our access, and
            delete its tokens and the comments and messages in its inbox.
          </li>
          <li>
            <strong>Everything:</strong> delete your account in profile settings. That disconnects every
            network, cancels waiting posts and removes your files.
          </li>
          <li>
            <strong>If you cannot log in:</strong> ask through the <Link to="/contact">contact form</Link>.
          </li>
        </ul>
        <p>
          Payment records stay for as long as tax law requires: the amount, plan, dates and transaction code,
          without your name, email, phone number or KRA PIN. Messages to support stay until you ask us to
          delete them. Published posts stay on their network until you delete them there.
        </p>
      </>
    ),
  },
  {
    id: 'children',
    title: 'Children',
    body: (
      <p>
        We do not serve children under 13, and we delete an account that we learn is a younger child's. Anyone
        under 18 needs the consent of a parent or guardian.
      </p>
    ),
  },
];
