export const order = (page, name) => page.locator(`[data-order="${name}"]`);

/** The middle of a cell on the page, as the arguments of a click or a tap. */
export const pointOf = (page, cell) =>
  page.locator('dukes-battlefield').evaluate((field, wanted) => {
    const box = field.getBoundingClientRect();
    const { x, y } = field.placeOf(wanted);
    return [box.x + x, box.y + y];
  }, cell);
