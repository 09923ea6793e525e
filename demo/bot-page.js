// Seats bot.js against a normal duke. A classic script, so that it can still speak up if the import fails.
(async () => {
  const game = document.getElementById('game');
  const tell = (text) => (document.getElementById('news').textContent = text);
  game.addEventListener('dukes-error', ({ detail }) => {
    if (detail.code === 'bot-failed') tell(`The bot forfeited a turn. ${detail.message}`);
  });
  try {
    const { default: bot } = await import('./bot.js');
    await game.newGame({ dukes: ['human', 'normal'], names: ['The bot'], bots: { 0: bot } });
  } catch (error) {
    tell(
      location.protocol === 'file:'
        ? 'Browsers load modules only from a server: run “npx dukes-of-the-realm”, then open demo/bot.html there.'
        : `The bot cannot play. ${error}`,
    );
  }
})();
