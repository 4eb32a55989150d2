import { ContactDetails } from '../features/site/contact-details.tsx';
import { ContactForm } from '../features/site/contact-form.tsx';
import { PageHeader } from '../ui/page.tsx';

export default function Contact() {
  return (
    <div className="mx-auto max-w-4xl">
      <PageHeader
        leadOnPhones
        title="Contact"
        lead="A question, a problem or a request about your data? Write to us."
      />
      <div className="grid gap-8 md:grid-cols-[1fr_17rem] md:gap-10">
        <ContactForm />
        <ContactDetails />
      </div>
    </div>
  );
}
