import type { Rules } from '../engine/contract.ts';
import type { GameSetup } from './game-module.ts';
import type { TagContext } from './tag-context.ts';

/**
 * A game's rules, whose new games take the tag's `duke-names` and `castle-names`. `given` holds a script's options,
 * if any, for a game that is made from the settings. A scenario has none: no other setting reaches it.
 */
export async function withSiteNames(
  tag: TagContext,
  rules: Rules,
  setup: GameSetup,
  given?: object,
): Promise<Rules> {
  const { settings } = tag;
  const dukes = settings.get('dukeNames') ?? [];
  const castles = settings.get('castleNames') ?? [];
  if (!setup.rename || !(dukes.length || castles.length)) return rules;
  const { default: rename } = await tag.download(setup.rename);

  // Only the site's own `player-name` moves the list on, so that every visitor meets the same rivals.
  const [first = '', ...rivals] = settings.given('playerName', {}) ? ['', ...dukes] : dukes;
  const player = given && settings.get('playerName') ? null : first;
  return {
    ...rules,
    create(options) {
      const state = rules.create(options);
      // A server ranks the daily map only as it deals it itself.
      if (!/^daily-\d{4}-\d\d-\d\d$/.test(state.seed))
        rename(state, { player, rivals, castles }, given ?? {});
      return state;
    },
  };
}
