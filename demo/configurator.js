// A classic script, since a page on file:// cannot load modules.
{
  const { ATTRIBUTES, COLOURS, CONTROLS, PROPERTIES, SUGGESTIONS, THEME_SHEETS, THEMES } = window;
  const TAG = 'dukes-of-the-realm';
  /** The preview shows a still map from the start, stores nothing and calls no server. */
  const PREVIEW = { autostart: '', paused: '', 'storage-key': 'none', server: '' };
  const BLANKS = { server: 'wss://…', room: 'none' };

  const byId = (id) => document.getElementById(id);
  const form = byId('choices');
  const night = matchMedia('(prefers-color-scheme: dark)');
  /** The colours that the visitor chose. The rest stay the game's own, and out of the snippet. */
  let colours = {};
  let previewed;
  /** What each ready theme's button chooses, as JSON. */
  const offers = new Map();

  function make(name, properties, ...children) {
    const element = Object.assign(document.createElement(name), properties);
    element.append(...children);
    return element;
  }

  function control(name) {
    const { flag, keywords, range } = ATTRIBUTES[name];
    const options = keywords?.map((word) => [word, word]) ?? Object.entries(SUGGESTIONS[name] ?? {});
    if (flag) return make('input', { name, type: 'checkbox' });
    if (range)
      return make('input', { name, type: 'number', min: range[0], max: range[1], placeholder: 'default' });
    if (!options.length) return make('input', { name, maxLength: 60, placeholder: BLANKS[name] ?? 'random' });
    const offered = ATTRIBUTES[name].fallback ? options : [['', 'as the page'], ...options];
    const option = ([value, text]) =>
      new Option(text, value, ...Array(2).fill(value === ATTRIBUTES[name].fallback));
    return make('select', { name }, ...offered.map(option));
  }

  /** The attributes that say something, as pairs. A number is kept even at its default: it overrides a preset. */
  const chosen = () =>
    [...byId('controls').querySelectorAll('[name]')].flatMap((field) => {
      const { name, type, checked, validity } = field;
      if (type === 'checkbox') return checked ? [[name, '']] : [];
      const value = type === 'number' && field.value ? String(field.valueAsNumber) : field.value.trim();
      const idle = !value || !validity.valid || (type !== 'number' && value === ATTRIBUTES[name].fallback);
      return idle ? [] : [[name, value]];
    });

  const escaped = (text) =>
    text.replace(/[&"<>]/g, (sign) => `&${{ '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' }[sign]};`);
  const declarations = (palette) =>
    Object.entries(palette).map(([name, value]) => `--dukes-${name}: ${value}`);

  function snippet(attributes) {
    const parts = attributes.map(([name, value]) => (value ? `${name}="${escaped(value)}"` : name));
    const style = declarations(colours).join(';\n    ');
    const opening = [TAG, ...parts].join(' ') + (style && `\n  style="${style}"`);
    return `<script src="${TAG}.all.js"></script>\n<${opening}></${TAG}>`;
  }

  /** Colours apply as they change. Most attributes shape only a new game, so they get a new tag. */
  function preview(attributes) {
    const frame = byId('preview');
    frame.style.cssText = declarations(colours).join(';');
    if (previewed === undefined || previewed === JSON.stringify(attributes)) return;
    previewed = JSON.stringify(attributes);
    const tag = make(TAG);
    const all = { seed: 'preview', ...Object.fromEntries(attributes), ...PREVIEW };
    for (const [name, value] of Object.entries(all)) tag.setAttribute(name, value);
    frame.replaceChildren(tag);
  }

  function update() {
    const attributes = chosen();
    const { value: theme } = form.elements.theme;
    const dark = theme === 'dark' || (theme === 'auto' && night.matches);
    for (const [name, [, day, candle = day]] of Object.entries(COLOURS)) {
      form.elements[name].value = colours[name] ?? (dark ? candle : day);
    }
    for (const [button, offer] of offers) button.ariaPressed = offer === JSON.stringify([theme, colours]);
    const invalid = form.querySelector('input:invalid');
    byId('problem').textContent = invalid ? `${CONTROLS[invalid.name]}: ${invalid.validationMessage}` : '';
    byId('snippet').textContent = snippet(attributes);
    byId('copied').textContent = '';
    preview(attributes);
  }

  for (const [name, label] of Object.entries(CONTROLS)) {
    if (ATTRIBUTES[name].keywords?.length === 1) continue;
    const parts = ATTRIBUTES[name].flag ? [control(name), label] : [label, control(name)];
    byId('controls').append(make('label', {}, ...parts));
  }

  for (const [name, [label]] of Object.entries(COLOURS)) {
    const oninput = ({ target }) => {
      colours[name] = target.value;
      // A colour picked against one theme may be unreadable against the other.
      const { theme } = form.elements;
      if (theme.value === 'auto') theme.value = night.matches ? 'dark' : 'light';
    };
    byId('colours').append(make('label', {}, label, make('input', { name, type: 'color', oninput })));
  }

  function offerTheme(name, theme, palette) {
    const onclick = () => {
      colours = { ...palette };
      form.elements.theme.value = theme;
      update();
    };
    const style = declarations(palette).join(';');
    const button = make('button', { type: 'button', ariaPressed: 'false', onclick, style }, name);
    offers.set(button, JSON.stringify([theme, palette]));
    byId('themes').append(button);
  }

  /** A page on file:// may not read a sheet's rules, so its values come from an element that it styles. */
  async function readSheet(href) {
    const probe = document.body.appendChild(make('div', { hidden: true }));
    await new Promise((onload, onerror) =>
      probe.attachShadow({ mode: 'open' }).append(make('link', { rel: 'stylesheet', href, onload, onerror })),
    );
    const style = getComputedStyle(probe);
    const values = PROPERTIES.map((name) => [name, style.getPropertyValue(`--dukes-${name}`)]);
    probe.remove();
    return Object.fromEntries(values.filter(([, value]) => value));
  }

  for (const [name, [theme, ...values]] of Object.entries(THEMES)) {
    const palette = Object.fromEntries(Object.keys(COLOURS).map((colour, index) => [colour, values[index]]));
    offerTheme(name, theme, palette);
  }
  for (const [name, [theme, href]] of Object.entries(THEME_SHEETS))
    readSheet(href).then((palette) => offerTheme(name, theme, palette));

  form.addEventListener('input', update);
  night.addEventListener('change', update);
  byId('afresh').addEventListener('click', () => {
    form.reset();
    colours = {};
    update();
  });

  // A visitor who came only to play never pays for a second map.
  new IntersectionObserver((entries) => {
    if (!entries.at(-1).isIntersecting) return;
    previewed ??= '';
    update();
  }).observe(byId('embed'));
  update();
}
