// Goes on to the board, if this browser has been there since the server started.

const known = localStorage.getItem("fivefold.path");
if (known && (await fetch(known, { method: "HEAD" })).ok) {
  location.replace(known + location.hash);
}

export {};
