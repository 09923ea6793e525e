import type { Camera, Point } from '../../../../ui/canvas/camera.ts';
import { neighbour, type Arrow } from '../../../../ui/canvas/neighbour.ts';
import { middle } from '../../ui/map/frame.ts';
import type { Editor } from '../editor.ts';
import { moveCastle } from '../model/castles.ts';

const STEPS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** In lower case. On a layout in another script, a key stands for the Latin letter at its place. */
export const keyName = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();

/** Arrows go by the screen, on which the map may lie turned. */
function arrowAction(editor: Editor, camera: Camera, arrow: Arrow, moves: boolean): void {
  const { sheet, choices } = editor.bench;
  const { castles } = sheet.picture;
  const { selected } = choices;
  if (!castles.length) return;
  if (selected === null) return editor.select(0);
  const onScreen = castles.map((castle) => camera.toScreen(middle(castle)));
  if (!moves) return editor.select(neighbour(onScreen, selected, arrow));
  const [right, down] = STEPS[arrow]!;
  const [east, south] = camera.turned ? [down, -right] : [right, down];
  const { x, y } = castles[selected];
  editor.edit(moveCastle(sheet.draft, selected, [x + east, y + south]), `move ${selected}`);
}

/** What a key does on the map, if anything. */
export function keyAction(editor: Editor, camera: Camera, event: KeyboardEvent): (() => void) | undefined {
  const { selected } = editor.bench.choices;
  if (STEPS[event.key]) return () => arrowAction(editor, camera, event.key as Arrow, event.shiftKey);
  const key = keyName(event);
  if (key === 'n' || key === 'insert') return () => editor.place();
  if (selected === null) return undefined;
  if (key === 'r') return () => editor.turn(selected);
  if (key === 'o') return () => editor.pass(selected);
  if (key === 'delete' || key === 'backspace') return () => editor.remove(selected);
  return key === 'escape' ? () => editor.select(null) : undefined;
}
