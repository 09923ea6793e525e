// Each game's link leads to the tag at the top of the page, and switches it to that game.
for (const link of document.querySelectorAll('[data-mode]')) {
  link.addEventListener('click', () => (document.getElementById('game').mode = link.dataset.mode));
}
