export default { build: { rollupOptions: { input: ['vite.html', 'react.html'] } } };
