import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

export default {
  plugins: [
    svelte(),
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('dukes-') } } }),
  ],
  build: { rollupOptions: { input: ['vite.html', 'react.html', 'vue.html', 'svelte.html'] } },
};
