export const clauses = {
  terms: <a href="https://telegram.org/tos">Telegram's terms</a>,
  privacy: (
    <>
      <strong>Telegram</strong> follows <a href="https://telegram.org/privacy">Telegram's Privacy Policy</a>.
      We keep your bot's token encrypted until you disconnect. To end it, send /revoke to BotFather.
    </>
  ),
};
