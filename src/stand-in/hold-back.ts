/**
 * The main script upgrades every tag on the page, those that still wait for a press too. Such a tag shows its title
 * screen, since the attributes that would start it are kept from it until it is pressed.
 */
export function holdBack(tag: Element): void {
  for (const name of ['autostart', 'room']) {
    const value = tag.getAttribute(name);
    if (value === null) continue;
    tag.removeAttribute(name);
    const restore = (press: Event): void => {
      // The press joins the room, so it must not also begin a solo game.
      if (name === 'room') press.stopPropagation();
      tag.setAttribute(name, value);
    };
    tag.addEventListener('click', restore, { capture: true, once: true });
  }
}
