// The scenarios open in the game at the top of the page; the replay has a tag of its own.
{
  const game = document.getElementById('game');
  const note = document.getElementById('gallery-note');
  const example = document.getElementById('example');
  const buttons = document.querySelectorAll('.scenarios button');

  const play = async (url) => {
    note.textContent = '';
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      await game.importGame(await response.text());
      game.resume();
      game.scrollIntoView({ block: 'center' });
      await game.play();
    } catch (error) {
      note.textContent = `${url} could not be opened: ${error.message}`;
    }
  };

  if (location.protocol === 'file:') {
    note.textContent =
      'A page opened from disk cannot fetch these files. Run “npx dukes-of-the-realm” to serve it.';
    for (const button of buttons) button.disabled = true;
  } else {
    for (const button of buttons) button.addEventListener('click', () => play(button.value));
    example.replaceWith(example.content);
  }
}
