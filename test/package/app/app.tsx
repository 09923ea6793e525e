import 'dukes-of-the-realm';
import type { DukesOfTheRealm, TagAttributes, TagEvents } from 'dukes-of-the-realm';
import { StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

type Listeners = { [Name in keyof TagEvents as `on${Name}`]?: (event: TagEvents[Name]) => void };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'dukes-of-the-realm': React.DetailedHTMLProps<React.HTMLAttributes<DukesOfTheRealm>, DukesOfTheRealm> &
        Partial<TagAttributes> &
        Listeners;
    }
  }
}

function App() {
  const [seed, setSeed] = useState('nothing');
  useEffect(() => void (document.title = `Began ${seed}`), [seed]);
  return (
    <dukes-of-the-realm seed="react" npcs={4} locked={false} ondukes-start={(e) => setSeed(e.detail.seed)} />
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
