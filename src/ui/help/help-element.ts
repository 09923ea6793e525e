import { consume } from '@lit/context';
import type { Shape } from '../../engine/contract.ts';
import type { Services } from '../../runtime/services.ts';
import { servicesContext, shellContext } from '../contexts.ts';
import { GameElement } from '../game-element.ts';
import type { Shell } from '../shell.ts';

/** What the guide, a hint and sound have in common: a game, and the shell that shows them beside it. */
export class HelpElement<S extends Shape> extends GameElement<S> {
  @consume({ context: servicesContext }) protected services!: Services;
  @consume({ context: shellContext }) protected shell!: Shell;

  /** An update that was due when the element was closed still comes. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}
