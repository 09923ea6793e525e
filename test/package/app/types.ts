import 'dukes-of-the-realm';
import { createGame } from 'dukes-of-the-realm/engine';

const tag = document.createElement('dukes-of-the-realm');
tag.gridWidth = tag.npcs * 40;
tag.theme = 'dark';
tag.addEventListener('dukes-capture', ({ detail }) => detail.castle.toFixed());
document.addEventListener('dukes-error', ({ detail }) => detail.code.trim());

const { snapshot } = tag;
export const knights: number = snapshot?.mode === 'conquest' ? snapshot.castles[0].troops.knight : 0;
export const gold: number = createGame('conquest').snapshot().castles[0].gold;
export const inner: HTMLElementTagNameMap['dukes-map'] = document.body;

// @ts-expect-error: not a theme
tag.theme = 'plaid';
// @ts-expect-error: a number
tag.npcs = 'three';
// @ts-expect-error: a turn has no castle
tag.addEventListener('dukes-turn', ({ detail }) => detail.castle);
// @ts-expect-error: not a troop
export const dragons = snapshot?.mode === 'conquest' && snapshot.castles[0].troops.dragon;
