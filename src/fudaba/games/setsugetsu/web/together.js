/** 雪月風花 with a player at each end of one screen. The far end is upside down. */

import { h } from "../../../js/lib/view.js";
import { useRace } from "../../../js/table/race.js";
import { usePerson } from "../../../js/table/together.js";
import {
  callCardName,
  choices,
  foot,
  lateLesson,
  place,
  prompt,
  strength,
  timesList,
  useTimes,
  useUnlearnt,
} from "./table.js";

/**
 * @import { Person, Scene } from "../../../js/table/types.js"
 * @import { Play } from "./table.js"
 */

/** Two people at one keyboard, as far apart as they can be. */
const KEYS = ["12345", "78906"];

/**
 * @param {Play} play
 * @returns {Scene}
 */
export function useScene(play) {
  const people = play.frame.people ?? [];
  const [near, far] = people.map((person, end) => h(End, { key: person.seat, play, person, end }));
  const farSeat = people[1]?.seat;
  const columns = Math.min(play.seats.length, 6);
  const style = {
    "--columns": String(columns),
    "--rows": String(Math.ceil(play.seats.length / 6)),
  };
  const places = play.seats.map((seat) =>
    h("div", { key: seat, class: seat === farSeat && "far" }, place(play, seat)),
  );
  const field = h("div", { class: "setsugetsu-field", style }, places);
  const classes = [
    "setsugetsu-centre setsugetsu-ends",
    play.view.restored && "restored",
    play.options.phrase_cards > 0 && "with-phrase",
  ];
  return {
    centre: h("div", { class: classes }, far, play.wait.name !== "learn" && field, near),
    prompt: prompt(play),
  };
}

/** It has a race of its own, so one finger never holds the other up. @param {{ play: Play, person: Person, end: number }} props */
function End({ play: table, person, end }) {
  const play = usePerson(table, person);
  const [times, onLate] = useTimes(play);
  const raceButton = useRace(play, onLate);
  const [unlearnt, onLearnt] = useUnlearnt(play);
  const { call_card, restored, restored_for } = play.view;
  const name = play.names[person.seat];

  function lesson(/** @type {number} */ card) {
    const [ready] = play.legal("ready");
    // Two fingers that are down together make no click.
    const onPointerUp = () => {
      onLearnt();
      play.send(ready);
    };
    const look = { class: "button primary", onPointerUp, onClickCapture: onLearnt };
    return h(
      "div",
      { class: "setsugetsu-lesson" },
      play.face(card),
      h(
        "div",
        null,
        h("bdi", null, name),
        callCardName(play, card),
        play.offer(ready, play.word("learnt"), look),
      ),
    );
  }

  const own = times.filter(({ seat }) => seat === person.seat);
  const racing = [
    foot(play),
    h(
      "div",
      { class: "setsugetsu-news" },
      restored &&
        h("b", { class: "table-fact seal" }, play.word("restored", { count: restored_for })),
      h("span", { class: "table-fact setsugetsu-ring" }, strength(play)),
      timesList(play, own),
    ),
    unlearnt !== null && lateLesson(play, unlearnt, onLearnt),
    choices(play, raceButton, KEYS[end]),
  ];
  return h(
    "section",
    { class: ["setsugetsu-end", end > 0 && "far"], "data-seat": person.seat, "aria-label": name },
    call_card === null ? racing : lesson(call_card),
  );
}
