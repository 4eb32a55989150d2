export const clauses = {
  terms: <a href="https://help.instagram.com/769983657850450">Threads' terms</a>,
  privacy: (
    <>
      <strong>Threads</strong> follows{' '}
      <a href="https://help.instagram.com/515230437301944">its own supplement</a> to Meta's Privacy Policy.
      For the inbox we read the replies and mentions that your profile receives. Remove Chapisha under Website
      permissions in Threads' account settings.
    </>
  ),
};
