@rem `npm run server` begins with `exec`, so that no shell keeps signals from the server. Windows has no such word.
@%*
