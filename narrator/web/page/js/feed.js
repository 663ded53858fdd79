// Following the laptop. Every message is the whole state, so catching up is only reconnecting.

import { ask } from "./api.js";
import { page, redraw } from "./state.js";

const SILENCE_MS = 5500;
const RETRY_MS = 700;

export function follow(heard) {
  let socket, timer;

  function after(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function connect() {
    hangUp();
    const address = new URL("api/feed", location.href);
    address.protocol = "ws:";
    socket = new WebSocket(address);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      after(SILENCE_MS, lose);
      if (!data) return;
      page.link = "live";
      heard(JSON.parse(data));
    };
    after(SILENCE_MS, lose);
  }

  async function lose() {
    hangUp();
    after(RETRY_MS, connect);
    if (page.link !== "refused") page.link = "lost";
    redraw();
    // A socket is never told why it was refused. A restarted server has a new token.
    if ((await ask("state")).status === 403) {
      page.link = "refused";
      redraw();
    }
  }

  // A phone that was locked has a socket that looks open and is not.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
}
