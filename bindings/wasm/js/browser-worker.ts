import init from "../generated/fivefold.js";
import { serve } from "./serve.js";

/** A look at a URL takes about a millisecond from the search. */
const LOOK_INTERVAL_MS = 40;

function isLive(url: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

async function load(): Promise<void> {
  // Otherwise every search would seem to have been stopped, and give a poor move without a word.
  if (!isLive(URL.createObjectURL(new Blob()))) {
    throw new Error("the site's Content-Security-Policy must allow blob: in connect-src");
  }
  await init();
}

function watch(url: string): () => boolean {
  let nextLook = 0;
  return () => {
    if (performance.now() < nextLook) {
      return false;
    }
    const isStopped = !isLive(url);
    nextLook = performance.now() + LOOK_INTERVAL_MS;
    return isStopped;
  };
}

const listener = serve({ load, send: (message) => postMessage(message), watch });
addEventListener("message", (event) => listener(event.data));
