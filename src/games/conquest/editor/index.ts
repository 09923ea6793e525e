import type { Services } from '../../../runtime/services.ts';
import type { StorageKey } from '../../../runtime/storage-key.ts';
import { define } from '../../../ui/define.ts';
import { Editor } from './editor.ts';
import { EditorMap } from './map/map.ts';
import { SharePage } from './pages/share.ts';
import { EditorScreen } from './screen.ts';

/** The tag's editor, with its strings and its elements ready. */
export async function loadEditor(services: Services, ownStorage?: StorageKey): Promise<Editor> {
  await services.tag.language.load(['editor', 'dialogs', 'files']);
  define({
    'dukes-editor-map': EditorMap,
    'dukes-editor-share': SharePage,
    'dukes-editor-screen': EditorScreen,
  });
  return services.instances.get(Editor, services, ownStorage);
}

export default async function showEditor(services: Services): Promise<void> {
  const editor = await loadEditor(services);
  await services.launcher.enqueue((module) => module.editor && editor.show());
}
