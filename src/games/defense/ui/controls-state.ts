import type { Cell, DefenseCommand } from '../rules/commands.ts';
import type { BuildingKind, EnemyKind, HeroKind, Power, SoldierKind } from '../rules/kinds.ts';
import type { Health } from '../rules/view.ts';
import type { Tab } from './keys.ts';

/** An order that needs a cell, and waits for the player to choose one. */
export type Tool = Extract<DefenseCommand, Cell>;

/** What the caption describes. */
export interface Topic {
  kind: BuildingKind | SoldierKind | HeroKind | EnemyKind | Power | 'rally';
  health?: Health;
  /** The caption goes by itself, since no pointer rests on its subject. */
  transient?: boolean;
  /** It is about that kind of soldier's next weapons. */
  weapons?: boolean;
  /** A second tap would buy it. */
  confirming?: boolean;
}

export interface ControlsState {
  /** Only a duel has `raid`. */
  tab: Tab | 'raid';
  tool?: Tool;
  cursor: Cell;
  /** Whether the player is pointing with the cursor. */
  pointing: boolean;
  /** A finger cannot hover, so its first tap only shows what a second would do. */
  touch: boolean;
  topic?: Topic;
  /** The order that a second press of its button would give. */
  armed?: DefenseCommand;
  /** The order whose button has the pointer or the focus. */
  hovered?: DefenseCommand;
  /** The order that a hint points out. */
  advice?: DefenseCommand;
  /** The order that the guide waits for. */
  lesson?: DefenseCommand;
  /** Why the last order was refused, and a selector for the control to show that beside. */
  refusal?: { text: string; anchor: string };
}
