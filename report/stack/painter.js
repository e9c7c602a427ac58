report.painters.stack = report.tilesPainter({
  pressure: "How full its tray is",
  timing:
    "0.6 s a pick, 0.02 s to scan each free tile before it, 1 s for a look at the half-covered tiles, and 2 s " +
    "more for a look with two slots or fewer left; no animations and no boosters",
});
