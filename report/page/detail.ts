// The dialog that shows the level that the address names.
import { address, adjust, go, levelLink, watch } from "./address";
import { about, levelByKey, pictureOf } from "./data";
import { byId, type Child, html, present } from "./dom";
import { howToMend, tilesAtFault } from "./faults";
import { singlePlayers } from "./figures";
import { isGraded, type Level } from "./level";
import { verdictTags } from "./parts";
import { offerPlay } from "./playing";
import { answers, howHard } from "./questions";
import { dialFigures } from "./rates";
import { listedLevels } from "./table";
import { band, measureName } from "./targets";
import { showViews } from "./views";
import { capitalised, counted, percent } from "./words";

function standing(level: Level): Child[] {
  const { pass_rate: rate, score } = level.difficulty ?? {};
  const figures = present([
    rate && `pass rate ${percent(rate.value)}`,
    score !== undefined && `score ${score.toFixed(1)}`,
  ]);
  return [...verdictTags(level), ...figures.map((text) => html("span", { class: "tag" }, text))];
}

function facts(level: Level, isDrawn: boolean): string {
  const target = level.difficulty?.target;
  return present([
    level.source,
    level.caveat,
    level.rules,
    level.kinds && counted(level.kinds, "kind"),
    level.mark && `marked: ${level.mark}`,
    level.best_score !== undefined &&
      `best score ${level.best_score}${level.best_is_proved ? ", proved" : " so far"}`,
    target && `asked for: ${measureName(target)} ${band(target)}`,
    !isDrawn && level.rules && "to see the board, report on this file alone",
  ]).join(" · ");
}

const notes = ({ concerns, twin }: Level): Child[] =>
  present([
    ...concerns.map((text) => html("li", { class: "bad" }, capitalised(text))),
    twin && html("li", {}, levelLink(twin, `Open ${twin.source}`)),
  ]);

/** They follow the table, with its sort and filters. */
function offerNeighbours(level: Level): void {
  const listed = listedLevels(address());
  const place = listed.indexOf(level);
  for (const [id, by] of Object.entries({ "level-back": -1, "level-on": 1 })) {
    const neighbour = place < 0 ? undefined : listed[place + by];
    const button = byId<HTMLButtonElement>(id);
    button.disabled = !neighbour;
    button.onclick = () => adjust({ level: neighbour?.key });
  }
}

function fill(level: Level): void {
  const picture = pictureOf(level);
  byId("detail-name").textContent = level.name;
  byId("detail-standing").replaceChildren(...standing(level));
  byId("detail-facts").textContent = facts(level, picture !== undefined);
  byId("detail-notes").replaceChildren(...notes(level));
  byId("answers").replaceChildren(
    ...(isGraded(level) ? howHard(level) : []),
    ...howToMend(level),
    ...tilesAtFault(picture),
    ...(isGraded(level) ? [...answers(level), ...dialFigures(level)] : []),
  );
  byId("figures").replaceChildren(...(isGraded(level) ? singlePlayers(level) : []));
  byId("board-side").hidden = !picture;
  byId("one-deal").hidden = !level.deal_seed;
  byId("one-deal").textContent = level.deal_seed
    ? `This is one deal of the layout, from seed ${level.deal_seed}.`
    : "";
  if (picture) showViews(level, picture);
  offerNeighbours(level);
  offerPlay(level);
}

export function showDetail(): void {
  const dialog = byId<HTMLDialogElement>("detail");
  const leave = () => go({ level: "" });
  byId("close").addEventListener("click", leave);
  // Escape closes it without asking the address.
  dialog.addEventListener("close", () => !dialog.open && levelByKey(address().level) && leave());
  watch(["level"], ({ level: key }) => {
    const level = levelByKey(key);
    document.title = `${level ? `${level.name}, ` : ""}${about.title}: difficulty report`;
    byId("missing").textContent = key && !level ? `This report has no level "${key}".` : "";
    if (!level) return dialog.close();
    fill(level);
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
  });
}
