// Only the browser knows the scheme, the host and the path by which it reached the server.
document.querySelector('dukes-of-the-realm')?.setAttribute('server', new URL('.', location.href).href);

const TRANSLATIONS = new Map([
  [
    'de',
    ['Herzöge des Reichs', 'Zu zweit? Wähle „Online spielen“, erstelle einen Raum und verschicke den Link.'],
  ],
  [
    'es',
    ['Duques del Reino', 'Para jugar con un amigo, elige «Jugar en línea», crea una sala y envía su enlace.'],
  ],
  [
    'fr',
    [
      'Les Ducs du Royaume',
      'Pour jouer entre amis, choisissez « Jouer en ligne », créez un salon et envoyez son lien.',
    ],
  ],
]);

const language =
  navigator.languages
    .map((tag) => tag.split('-')[0])
    .find((wanted) => wanted === 'en' || TRANSLATIONS.has(wanted)) ?? 'en';

const words = TRANSLATIONS.get(language);
if (words) {
  const [name, hint] = words;
  document.documentElement.lang = language;
  document.title = name;
  document.querySelector('h1')?.replaceChildren(name);
  document.querySelector('header p')?.replaceChildren(hint);
}
