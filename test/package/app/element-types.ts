import 'dukes-of-the-realm';

export const inner: HTMLElementTagNameMap['dukes-map'] = document.body;
