// Text in both languages. The server sends its own as [English, Chinese] too.

import { page } from "./state.js";

export function t(en, zh) {
  return page.language === "en" ? en : zh;
}

export function say(words) {
  return words ? t(...words) : "";
}

export function length(seconds) {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  const parts = [
    minutes && t(`${minutes} min`, `${minutes} 分`),
    (rest || !minutes) && t(`${rest} s`, `${rest} 秒`),
  ];
  return parts.filter(Boolean).join(" ");
}

export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function seatName(seat) {
  return t(`Player ${seat + 1}`, `${seat + 1}號玩家`);
}
